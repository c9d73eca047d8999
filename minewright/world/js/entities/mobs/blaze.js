// A blaze sinks slowly, and rises to its target. It flares for three seconds, shoots three fireballs, and rests for five.

const { SmallFireball } = require('./fireball');
const { levelEvent } = require('../../net/level-events');
const { spread } = require('./luck');
const { Monster } = require('./monster');

/** @import { Living } from '../living' */

/** The ticks that follow each step: the flare, three shots, and going dark. */
const VOLLEY = [60, 6, 6, 6, 100];
const [ARMS_LENGTH, BLOW_EVERY] = [2, 20];
const SCATTER = 2.297 / 2;
const [RISE, HEIGHT_CHANGES_EVERY] = [0.3, 100];

class Blaze extends Monster {
  floats = false;
  /** How many steps of the volley it has taken. */
  #step = 0;
  #nextIn = 0;
  #unseenFor = 0;
  /** How far its target's eyes may be above its own before it rises. Below 0, it hovers above them. */
  #allowance = 0.5;

  get aggressive() {
    return false;
  }

  live() {
    super.live();
    if (!this.onGround && this.velocity.y < 0) this.velocity.y *= 0.6;
    if ((this.world.level.age + this.id) % HEIGHT_CHANGES_EVERY === 0) this.#allowance = 0.5 + spread(6.891);
    if (!this.target) this.#step = 0;
  }

  /** @param {Living} target @param {number} distance */
  fight(target, distance) {
    const { velocity, seesTarget } = this;
    if (target.eyes().y > this.eyes().y + this.#allowance) velocity.y += (RISE - velocity.y) * 0.3;
    this.#unseenFor = seesTarget ? 0 : this.#unseenFor + 1;
    const closes = distance < ARMS_LENGTH ? seesTarget : !seesTarget && this.#unseenFor < 5;
    this.route = closes ? [target.position.clone()] : [];
    this.pace = 1;
    this.face(target.position);
    if (--this.#nextIn > 0 || !seesTarget) return;
    if (distance < ARMS_LENGTH) {
      this.#nextIn = BLOW_EVERY;
      target.hurt(this.habits.damage, { type: 'mob_attack', attacker: this, from: this.position });
      return;
    }
    this.#nextIn = VOLLEY[this.#step];
    this.#step = (this.#step + 1) % VOLLEY.length;
    if (this.#step > 1) this.#shoot(target, distance);
  }

  /** @param {Living} target @param {number} distance */
  #shoot(target, distance) {
    const error = SCATTER * Math.sqrt(distance);
    const way = target.position.minus(this.position);
    const fireball = new SmallFireball(
      this.world,
      'small_fireball',
      this.position.offset(0, this.height / 2 + 0.5, 0),
    );
    fireball.fling(this, way.offset(spread(error), (target.height - this.height) / 2, spread(error)));
    levelEvent(this.world, 'blazeShoots', this.position);
  }

  metadata() {
    return [...super.metadata(), { key: 16, type: 'byte', value: Number(this.#step > 0) }];
  }
}

exports.Blaze = Blaze;
