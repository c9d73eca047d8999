const { between } = require('../../chance');
const { scatter } = require('../item-entity');
const { Animal } = require('./animal');

const nextEgg = () => between(6000, 11999);

class Chicken extends Animal {
  eggIn = nextEgg();

  live() {
    super.live();
    if (!this.onGround && this.velocity.y < 0) this.velocity.y *= 0.6;
    if (this.baby || --this.eggIn > 0) return;
    scatter(this, { name: 'egg', count: 1 });
    this.eggIn = nextEgg();
  }

  toJSON() {
    return { ...super.toJSON(), eggIn: this.eggIn };
  }
}

exports.Chicken = Chicken;
