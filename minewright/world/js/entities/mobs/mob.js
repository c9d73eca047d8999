// What all mobs share: walking by vanilla's physics, wandering, and dying.

const { between, oneIn } = require('../../chance');
const { move } = require('../../geometry/collision');
const { scatter } = require('../item-entity');
const { Living } = require('../living');
const { LAVA, WATER, around } = require('../surroundings');
const { findRoute } = require('./route');

const GRAVITY = 0.08;
const JUMP = 0.42;
const GROUND_FRICTION = 0.546;
const AIR_FRICTION = 0.91;
const DYING_TICKS = 20;
const DIED = 3;
/** Farther than this from every player, a mob grows idle: an animal stops wandering, and a monster may despawn. */
const COMPANY = 32;
const GIVES_UP_AFTER = 60;

class Mob extends Living {
  shownEvery = 3;
  noAi = false;
  floats = true;
  idleTicks = 0;
  /** The points left to walk through, last first. @type {Vec3[]} */
  route = [];
  /** A multiple of its speed. */
  pace = 1;
  /** Whether its last step met a wall. */
  bumped = false;
  #small = false;
  #stuckTicks = 0;
  #dyingTicks = 0;
  #playerBlowAt = -Infinity;

  /** @param {import('../../world').World} world @param {string} name @param {Vec3} position @param {import('../../tables/mobs').Species} species */
  constructor(world, name, position, species) {
    super(world, name, position);
    this.species = species;
    this.maxHealth = species.health;
    this.health = species.health;
    this.yaw = Math.random() * 360;
  }

  get baby() {
    return false;
  }

  get speed() {
    return this.species.speed;
  }

  tick() {
    if (this.baby !== this.#small) this.#resize();
    super.tick();
    if (this.dead) {
      if (++this.#dyingTicks >= DYING_TICKS) this.remove();
      return;
    }
    this.live();
    if (this.noAi) return;
    this.idleTicks = this.nearestPlayer(COMPANY) ? 0 : this.idleTicks + 1;
    this.think();
    if (this.isStirring()) this.#travel();
  }

  /** Most mobs stand still, and those only check now and then that the ground is still there. */
  isStirring() {
    const { x, y, z } = this.velocity;
    const still = this.onGround && y <= 0 && Math.abs(x) + Math.abs(z) < 0.003;
    const afloat = (this.touching & (WATER | LAVA)) !== 0;
    return !still || afloat || this.route.length > 0 || (this.world.level.age + this.id) % 8 === 0;
  }

  #resize() {
    this.#small = this.baby;
    this.width *= this.#small ? 0.5 : 2;
    this.height *= this.#small ? 0.5 : 2;
  }

  /** What happens to it each tick, even with no AI. */
  live() {}

  /** What it chooses each tick. */
  think() {
    if (this.route.length === 0 && oneIn(120) && this.isRestless()) this.roam(10, 1);
  }

  isRestless() {
    return this.idleTicks < 100;
  }

  /** @param {number} within @param {(player: Player) => boolean} [wanted] */
  nearestPlayer(within, wanted) {
    let nearest;
    let least = within;
    for (const player of this.world.players) {
      const distance = player.position.distanceTo(this.position);
      if (distance < least && !player.dead && (wanted?.(player) ?? true))
        [nearest, least] = [player, distance];
    }
    return nearest;
  }

  /** @param {Vec3} goal @param {number} pace @param {number} effort */
  walkTo(goal, pace, effort = 256) {
    this.route = findRoute(this, goal, effort);
    this.pace = pace;
  }

  /** @param {number} radius @param {number} pace */
  roam(radius, pace) {
    this.walkTo(
      this.position.offset(between(-radius, radius), 0, between(-radius, radius)),
      pace,
      4 * radius,
    );
  }

  /** @param {Vec3} point */
  face({ x, z }) {
    this.yaw = (Math.atan2(this.position.x - x, z - this.position.z) * 180) / Math.PI;
  }

  /** @param {number} fluid */
  #steer(fluid) {
    const { position, velocity, route } = this;
    const next = route[route.length - 1];
    const distance = position.xzDistanceTo(next);
    if (distance < 0.45 && Math.abs(next.y - position.y) < 1) {
      route.pop();
      this.#stuckTicks = 0;
    } else if (++this.#stuckTicks > GIVES_UP_AFTER) {
      route.length = 0;
      this.#stuckTicks = 0;
    }
    if (distance < 0.01) return;
    const speed = this.speed * this.pace;
    const push = (0.98 * speed * (this.onGround && !fluid ? speed : 0.02)) / distance;
    velocity.x += (next.x - position.x) * push;
    velocity.z += (next.z - position.z) * push;
    this.face(next);
    const rises = next.y - position.y > 0.6 && distance < 0.5 + Math.max(0.5, this.width / 2 + 0.2);
    if (this.onGround && !fluid && (rises || this.bumped)) velocity.y = JUMP;
  }

  #travel() {
    const { velocity } = this;
    const fluid = this.touching & (WATER | LAVA);
    if (this.route.length > 0) this.#steer(fluid);
    if (Math.abs(velocity.x) + Math.abs(velocity.z) < 0.003) velocity.set(0, velocity.y, 0);
    if (fluid && this.floats && around(this, this.height * 0.3) & fluid && !oneIn(5)) velocity.y += 0.04;
    const wet = fluid & WATER ? 0.8 : 0.5;
    const friction = fluid ? wet : this.onGround ? GROUND_FRICTION : AIR_FRICTION;
    const [{ x, z }, height] = [velocity, this.position.y];
    move(this);
    this.bumped = velocity.x !== x || velocity.z !== z;
    this.fall(this.position.y - height);
    const sinking = fluid ? velocity.y * wet - (fluid & WATER ? 0.005 : 0.02) : (velocity.y - GRAVITY) * 0.98;
    velocity.set(velocity.x * friction, fluid && this.bumped ? 0.3 : sinking, velocity.z * friction);
  }

  /** @param {number} amount @param {import('../living').Harm} harm */
  hurt(amount, harm) {
    if (!super.hurt(amount, harm)) return false;
    this.idleTicks = 0;
    if (harm.attacker?.name === 'player') this.#playerBlowAt = this.world.level.age;
    if (this.dead) {
      this.obstructs = false;
      this.announce('entity_status', { entityStatus: DIED });
      for (const stack of this.loot()) scatter(this, stack);
    }
    return true;
  }

  /** @returns {import('../../items/stacks').Stack[]} */
  loot() {
    const byPlayer = this.world.level.age - this.#playerBlowAt <= 100;
    return this.species.loot
      .filter(({ rare }) => !rare || (byPlayer && Math.random() < rare))
      .map(({ item, cooked = item, count }) => ({
        name: this.fire > 0 ? cooked : item,
        count: between(...count),
      }))
      .filter(({ count }) => count > 0);
  }

  /** A right click on it, with what is in that slot. @param {Player} _player @param {number} _slot */
  use(_player, _slot) {}

  toJSON() {
    return { ...super.toJSON(), noAi: this.noAi };
  }
}

exports.Mob = Mob;
