// A ghast drifts from one open spot to another, and shoots every three seconds at a player whom it has seen at about its own height.

const { between } = require('../../chance');
const { levelEvent } = require('../../net/level-events');
const { obstacles } = require('../../geometry/collision');
const { LargeFireball } = require('./fireball');
const { Monster } = require('./monster');

/** @import { Living } from '../living' */

const NOTICES_WITHIN_HEIGHT = 4;
const SHOOTS_WITHIN = 64;
/** Its charge counts up from the first figure. */
const [SPENT, CRIES_AT, SHOOTS_AT] = [-40, 10, 20];
const [DRIFT, PUSH] = [16, 0.1];

class Ghast extends Monster {
  floats = false;
  #charge = 0;
  #pushIn = 0;
  /** @type {Vec3 | undefined} */
  #goal;

  get weightless() {
    return true;
  }

  get aggressive() {
    return false;
  }

  isIdle() {
    return false;
  }

  /** @param {Living} other */
  isHostile(other) {
    return Math.abs(other.position.y - this.position.y) <= NOTICES_WITHIN_HEIGHT;
  }

  /** It has no use for routes. */
  roam() {}

  think() {
    if (--this.#pushIn < 0) this.#drift();
    super.think();
    if (!this.target) this.#charge = 0;
  }

  #drift() {
    const { position } = this;
    this.#pushIn = between(2, 6);
    if (!this.#goal || this.bumped || this.#goal.distanceTo(position) < 1) {
      const [x, y, z] = [0, 0, 0].map(() => (Math.random() * 2 - 1) * DRIFT);
      const goal = position.offset(x, y, z);
      this.#goal = this.#canReach(goal) ? goal : undefined;
    }
    if (!this.#goal) return;
    this.velocity.add(this.#goal.minus(position).unit().scaled(PUSH));
    this.face(this.#goal);
  }

  /** @param {Vec3} goal */
  #canReach(goal) {
    const way = goal.minus(this.position);
    const steps = Math.ceil(way.norm() / 2);
    // Well clear of the edge of the view, since it overshoots.
    if (!this.world.isLively(goal.plus(way.unit().scaled(4)))) return false;
    for (let step = 1; step <= steps; step++) {
      if (obstacles(this.world, this.box(this.position.plus(way.scaled(step / steps)))).length > 0)
        return false;
    }
    return true;
  }

  /** @param {Living} target @param {number} distance */
  fight(target, distance) {
    if (distance < SHOOTS_WITHIN) this.face(target.position);
    if (distance >= SHOOTS_WITHIN || !this.seesTarget) {
      if (this.#charge > 0) this.#charge--;
      return;
    }
    if (++this.#charge === CRIES_AT) levelEvent(this.world, 'ghastCries', this.position);
    if (this.#charge < SHOOTS_AT) return;
    this.#charge = SPENT;
    const mouth = this.position.plus(this.gaze().scaled(4)).offset(0, this.height / 2 + 0.5, 0);
    const way = target.position.offset(0, target.height / 2, 0).minus(mouth);
    new LargeFireball(this.world, 'fireball', mouth).fling(this, way);
    levelEvent(this.world, 'ghastShoots', this.position);
  }

  /** A fireball that a player has struck back is its death. @param {number} amount @param {import('../living').Harm} harm */
  hurt(amount, harm) {
    const isReturned = harm.direct instanceof LargeFireball && harm.attacker?.name === 'player';
    return isReturned ? super.hurt(1000, { ...harm, type: 'player_explosion' }) : super.hurt(amount, harm);
  }

  /** It takes no blow personally. */
  provoke() {}

  metadata() {
    return [...super.metadata(), { key: 16, type: 'boolean', value: this.#charge > CRIES_AT }];
  }
}

exports.Ghast = Ghast;
