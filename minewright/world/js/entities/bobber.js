// The float at the end of a fishing line.

const { blockOf, data, shapesOf } = require('../blocks/blocks');
const { between, oneIn } = require('../chance');
const { move } = require('../geometry/collision');
const { cellsAround } = require('../blocks/directions');
const { Entity } = require('./entity');
const { fluidHeight, fluidOf } = require('../blocks/fluids');
const { seesSky } = require('../blocks/light');
const { WAITS } = require('../tables/fishing');
const { OFFHAND } = require('../items/windows/slots');

const LINE_LENGTH = 32;
const GRAVITY = 0.03;
const DRAG = 0.92;

class Bobber extends Entity {
  obstructs = false;
  afloat = false;
  /** Ticks until a fish bites, and then until it lets go. */
  wait = 0;
  bite = 0;

  /** @param {import('../world').World} world @param {Player} [angler] none for one that was saved, which is gone at its first tick */
  constructor(world, angler) {
    super(world, 'fishing_bobber', angler?.eyes() ?? world.spawn);
    this.angler = angler;
    if (!angler) return;
    this.objectData = angler.id;
    const gaze = angler.gaze();
    const level = Math.max(Math.hypot(gaze.x, gaze.z), 0.2);
    this.position = this.position.offset((0.3 * gaze.x) / level, 0, (0.3 * gaze.z) / level);
    this.velocity = gaze.scaled(0.6 + 0.5 / level);
  }

  tick() {
    const { angler, velocity, world } = this;
    const held =
      angler && [angler.held, angler.inventory[OFFHAND]].some((stack) => stack?.name === 'fishing_rod');
    if (!held || !world.players.has(angler) || angler.position.distanceTo(this.position) > LINE_LENGTH)
      return this.remove();
    const cell = this.position.floored();
    const wet = fluidOf(world.getBlock(cell))?.name === 'water';
    if (wet && !this.afloat) {
      this.afloat = true;
      velocity.set(velocity.x * 0.3, velocity.y * 0.2, velocity.z * 0.3);
    }
    if (wet) {
      const above = this.position.y + velocity.y - cell.y - fluidHeight(world, cell);
      velocity.set(velocity.x * 0.9, velocity.y - above * Math.random() * 0.2, velocity.z * 0.9);
      this.#lure();
    } else {
      velocity.y -= GRAVITY;
    }
    const before = velocity.clone();
    move(this);
    velocity.scale(this.afloat || velocity.equals(before) ? DRAG : 0);
  }

  /** Whether it lies in five by five blocks of open water, two deep with two of air above. Only there is treasure caught. */
  inOpenWater() {
    /** @param {number} low @param {number} high */
    const layers = (low, high) =>
      cellsAround(this.position, [-2, low, -2], [2, high, 2]).map((cell) => this.world.getBlock(cell));
    return (
      layers(-1, 0).every((state) => fluidOf(state)?.source && shapesOf(state).length === 0) &&
      layers(1, 2).every((state) => /^(air|lily_pad)$/.test(blockOf(state).name))
    );
  }

  metadata() {
    return [{ key: 9, type: 'boolean', value: this.bite > 0 }];
  }

  #lure() {
    if (this.bite > 0) {
      this.bite--;
    } else if (this.wait === 0) {
      this.wait = between(...WAITS.lure) + between(...WAITS.approach);
    } else if ((oneIn(2) || seesSky(this.world, this.position.offset(0, 1, 0))) && --this.wait === 0) {
      this.bite = between(...WAITS.bite);
      this.#splash();
    }
  }

  /** Six bubbles and six ripples are how a client knows of a bite. */
  #splash() {
    const spray = {
      ...this.position.offset(0, 0.5, 0),
      offsetX: this.width,
      offsetY: 0,
      offsetZ: this.width,
    };
    for (const name of ['bubble', 'fishing']) {
      const particleId = data.particlesByName[name].id;
      this.angler?.send('world_particles', {
        ...spray,
        particleId,
        longDistance: false,
        particleData: 0.2,
        particles: 6,
      });
    }
  }
}

exports.Bobber = Bobber;
