// What a clip's frames add up to at one tick.

/** @import { Box, Cell, Fields, Frame } from 'page/scene/frames' */

/** @typedef {{ at: Cell, states: Uint16Array, edition: number }} Section */
/** @typedef {{ at: Cell, yaw: number, speed: number }} Stance speed is in blocks a tick */

/** A frame is recorded this often, unless nothing changes. */
const TICKS_PER_FRAME = 4;
/** Further than anything moves between two frames. */
const TELEPORT = 16;

let editions = 0;

/** @type {(x: number, y: number, z: number) => number} within its section */
export const indexOf = (x, y, z) => ((y & 15) << 8) | ((z & 15) << 4) | (x & 15);

/** @type {(from: number, to: number) => number} the shorter way round */
export const turn = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

export class Picture {
  /** @type {Map<string, Section>} */
  sections = new Map();
  /** @type {Map<number, { name: string, shape: Box[] }>} */
  kinds = new Map();
  fields = /** @type {Fields} */ ({});
  tick = 0;
  /** How many of the frames are in it. */
  applied = 0;

  /** @param {Frame[]} frames more may be added */
  constructor(frames) {
    this.frames = frames;
  }

  /** Forwards only. @param {number} tick */
  advanceTo(tick) {
    this.tick = tick;
    while (this.frames[this.applied]?.t <= tick) this.#apply(this.frames[this.applied++]);
  }

  /** Between this frame and the next. */
  bot() {
    const { pose } = this.fields;
    return this.#between(pose, this.frames[this.applied]?.pose ?? pose);
  }

  others() {
    const next = new Map(this.frames[this.applied]?.others?.map((other) => [other[0], other]));
    return this.fields.others.map((other) => {
      const [id, type, name, , , , , width, height] = other;
      const [now, then] = [other, next.get(id) ?? other].map(
        (it) => /** @type {number[]} */ (it.slice(3, 7)),
      );
      return { id, type, name, width, height, ...this.#between(now, then) };
    });
  }

  /** @param {number[]} now x, y, z and yaw @param {number[]} then @returns {Stance} */
  #between(now, then) {
    const due = this.frames[this.applied]?.t ?? Infinity;
    const ticks = Math.min(TICKS_PER_FRAME, due - this.frames[this.applied - 1].t);
    const across = Math.hypot(then[0] - now[0], then[2] - now[2]);
    const part =
      Math.hypot(across, then[1] - now[1]) > TELEPORT ? 0 : Math.max(0, 1 - (due - this.tick) / ticks);
    return {
      at: /** @type {Cell} */ ([0, 1, 2].map((axis) => now[axis] + (then[axis] - now[axis]) * part)),
      yaw: now[3] + turn(now[3], then[3]) * part,
      speed: part && across / ticks,
    };
  }

  /** @param {Frame} frame */
  #apply({ t: _, kinds = [], blocks = [], ...fields }) {
    Object.assign(this.fields, fields);
    for (const [state, name, shape] of kinds) this.kinds.set(state, { name, shape });
    for (const [x, y, z, runs] of blocks) {
      const states = this.sections.get(`${x},${y},${z}`)?.states ?? new Uint16Array(4096);
      for (let run = 0, end = 0; run < runs.length; run += 3) {
        end += runs[run] + runs[run + 1];
        states.fill(runs[run + 2], end - runs[run + 1], end);
      }
      this.sections.set(`${x},${y},${z}`, { at: [x, y, z], states, edition: ++editions });
    }
  }
}
