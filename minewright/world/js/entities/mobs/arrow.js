const { MIN_Y } = require('../../blocks/chunk');
const { grown } = require('../../geometry/collision');
const { Entity } = require('../entity');
const { Living } = require('../living');
const { firstBlock, meets } = require('../../geometry/sight');
const { WATER, around } = require('../surroundings');

const GRAVITY = 0.05;
const STAYS_STUCK = 1200;

class Arrow extends Entity {
  obstructs = false;
  shownEvery = 3;
  /** For each block a tick of its speed. */
  damage = 2;
  stuckFor = 0;

  /** @param {import('../../world').World} world @param {import('vec3').Vec3} position @param {Living} [archer] */
  constructor(world, position, archer) {
    super(world, 'arrow', position);
    this.archer = archer;
    this.objectData = archer?.id ?? 0;
  }

  tick() {
    if (this.stuckFor === 0) this.#fly();
    else this.stuckFor++;
    if (this.stuckFor > STAYS_STUCK || this.position.y < MIN_Y - 64) this.remove();
  }

  #fly() {
    const { position, velocity, world } = this;
    const [start, span] = [position.toArray(), velocity.toArray()];
    let free = Math.min(1, firstBlock(world, position, position.plus(velocity)));
    let victim;
    for (const other of world.entities) {
      if (other === this.archer || other.position.distanceSquared(position) > 49) continue;
      if (!(other instanceof Living) || other.dead) continue;
      const hit = meets(start, span, grown(other.box(), 0.3, 0.3, 0.3));
      if (hit < free) [victim, free] = [other, hit];
    }
    if (victim) {
      const from = victim.position.minus(velocity);
      victim.hurt(Math.ceil(velocity.norm() * this.damage), { type: 'arrow', attacker: this.archer, from });
      return this.remove();
    }
    this.position = position.plus(velocity.scaled(free));
    this.yaw = (Math.atan2(velocity.x, velocity.z) * 180) / Math.PI;
    if (free < 1) this.stuckFor = 1;
    velocity.scale(around(this, 0) & WATER ? 0.6 : 0.99).y -= GRAVITY;
  }

  toJSON() {
    return { ...super.toJSON(), damage: this.damage, stuckFor: this.stuckFor };
  }
}

exports.Arrow = Arrow;
