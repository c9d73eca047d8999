const { Monster } = require('./monster');

class Zombie extends Monster {
  undead = true;
  floats = false;
  young = false;

  get baby() {
    return this.young;
  }

  get speed() {
    return super.speed * (this.young ? 1.5 : 1);
  }

  armour() {
    return { points: 2, toughness: 0 };
  }

  metadata() {
    return [...super.metadata(), { key: 16, type: 'boolean', value: this.young }];
  }

  toJSON() {
    return { ...super.toJSON(), young: this.young };
  }
}

exports.Zombie = Zombie;
