// Spiders keep the peace in bright light. They climb walls, and leap.

const { oneIn } = require('../../chance');
const { Monster } = require('./monster');

const BRIGHT = 12;
const CLIMB = 0.12;

class Spider extends Monster {
  isHostile() {
    return this.world.lightAt(this.eyes()) < BRIGHT;
  }

  /** @param {import('../living').Living} target @param {number} distance */
  fight(target, distance) {
    super.fight(target, distance);
    // Where no route leads on, it heads straight there, up whatever is in the way.
    if (this.route.length === 0 && distance > 1.5) this.route = [target.position.clone()];
    if (this.bumped) {
      this.velocity.y = CLIMB;
      this.fallDistance = 0;
    } else if (this.onGround && distance > 2 && distance < 4 && oneIn(5)) {
      const way = target.position.minus(this.position).scaled(0.4 / distance);
      this.velocity.set(way.x + this.velocity.x / 5, 0.4, way.z + this.velocity.z / 5);
    }
    if (oneIn(100) && !this.isHostile()) this.target = undefined;
  }

  /** @param {string} name @param {import('../living').Effect} effect */
  affect(name, effect) {
    return name !== 'poison' && super.affect(name, effect);
  }
}

exports.Spider = Spider;
