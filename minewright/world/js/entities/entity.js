const { randomUUID } = require('node:crypto');
const { Vec3 } = require('vec3');
const { data } = require('../blocks/blocks');
const { chunkKeyAt } = require('../blocks/chunk');

/** @typedef {{name: string, position: number[], velocity: number[]}} SavedEntity */
/** @typedef {{key: number, type: string, value: unknown}} Metadata */

let nextId = 1;

/** Anything that moves. A kind overrides `tick`, and adds the fields that it keeps to `toJSON`. */
class Entity {
  id = nextId++;
  /** @type {string} */
  uuid = randomUUID();
  /** In blocks a tick. */
  velocity = new Vec3(0, 0, 0);
  /** In degrees, as the protocol has them: 0 faces south, 90 west. */
  yaw = 0;
  pitch = 0;
  onGround = false;
  /** Whether a block cannot be placed where it stands. */
  obstructs = true;
  /** How often clients hear of its moves, in ticks. */
  shownEvery = 1;
  /** Whether clients hear of its speed too, to move it by in between. */
  showsVelocity = false;
  /** The number in its spawn packet, whose meaning depends on its kind. */
  objectData = 0;
  /** Whether it moves on where no player sees it. Such a one is not saved with a chunk, but by its rule. */
  roams = false;
  /** The pieces of it that are hit each by itself. @type {Entity[]} */
  parts = [];

  /** @param {import('../world').World} world @param {string} name @param {Vec3} position of its feet */
  constructor(world, name, position) {
    this.world = world;
    this.name = name;
    this.position = position;
    this.width = data.entitiesByName[name].width ?? 0;
    this.height = data.entitiesByName[name].height ?? 0;
  }

  /** Its box, as [x0, y0, z0, x1, y1, z1]. */
  box({ x, y, z } = this.position) {
    const half = this.width / 2;
    return [x - half, y, z - half, x + half, y + this.height, z + half];
  }

  get eyeHeight() {
    return this.height * 0.85;
  }

  eyes() {
    return this.position.offset(0, this.eyeHeight, 0);
  }

  /** The unit vector along which it looks. */
  gaze() {
    const [yaw, pitch] = [this.yaw, this.pitch].map((degrees) => (degrees * Math.PI) / 180);
    return new Vec3(-Math.sin(yaw) * Math.cos(pitch), -Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch));
  }

  wireVelocity() {
    const [x, y, z] = this.velocity.toArray().map((v) => Math.round(Math.max(-3.9, Math.min(3.9, v)) * 8000));
    return { x, y, z };
  }

  /** Sends a packet about it to all who have its chunk. @param {string} packet @param {object} fields */
  announce(packet, fields) {
    const key = chunkKeyAt(this.position);
    for (const player of this.world.players) {
      if (player.id === this.id || player.chunks.has(key))
        player.send(packet, { entityId: this.id, ...fields });
    }
  }

  tick() {}

  /** A blow, a shot or a blast. @param {number} _damage @param {import('./living').Harm} [_harm] @returns {boolean | void} false if it was proof against it */
  struck(_damage, _harm) {}

  /** What a shot can hit of it. @returns {Entity[]} */
  targets() {
    return this.obstructs ? [this] : [];
  }

  /** What clients see in its hand. @returns {import('../items/stacks').Stack | null} */
  get held() {
    return null;
  }

  /** What it holds and wears: main hand, off hand, then boots up to helmet. @returns {(import('../items/stacks').Stack | null)[]} */
  equipment() {
    return [this.held];
  }

  /** What clients need to draw it. It is sent again whenever it changes. @returns {Metadata[]} */
  metadata() {
    return [];
  }

  remove() {
    this.world.entities.delete(this);
  }

  toJSON() {
    const { name, yaw, pitch } = this;
    return { name, yaw, pitch, position: this.position.toArray(), velocity: this.velocity.toArray() };
  }

  /** @param {SavedEntity} saved */
  restore(saved) {
    /** @param {number[]} point */
    const vector = ([x, y, z]) => new Vec3(x, y, z);
    return Object.assign(this, saved, { position: vector(saved.position), velocity: vector(saved.velocity) });
  }
}

exports.Entity = Entity;
