// Parts of clips, end to end. A clip is fetched when its turn is near.

import { Picture } from 'page/scene/picture.js';
import { ask } from 'page/source.js';

/** @import { Frame, Part } from 'page/scene/frames' */

export const TICKS_PER_SECOND = 20;
const CLIPS_KEPT = 6;
const RETRY_MILLISECONDS = 2000;

export class Reel {
  /** @type {Part[]} */
  parts = [];
  /** Why the last clip that was asked for has not come. */
  error = '';
  /** @type {Map<number, { frames: Frame[], turn: Promise<void>, askedAt: number }>} */
  #clips = new Map();
  /** @type {Picture | undefined} */
  #picture;

  /** In ticks. */
  get length() {
    return this.parts.reduce((sum, [, first, last]) => sum + last - first, 0);
  }

  /** Nothing, while its clip is on the way. @param {number} time ticks from the start */
  pictureAt(time) {
    let place = 0;
    let left = time;
    for (const [, first, last] of this.parts.slice(0, -1)) {
      if (left < last - first) break;
      left -= last - first;
      place++;
    }
    if (!this.parts[place]) return;
    if (this.parts[place + 1]) this.#framesOf(this.parts[place + 1]);
    const frames = this.#framesOf(this.parts[place]);
    const tick = Math.min(this.parts[place][1] + left, this.parts[place][2]);
    if (!((frames.at(-1)?.t ?? -1) >= tick)) return;
    if (this.#picture?.frames !== frames || tick < this.#picture.tick) this.#picture = new Picture(frames);
    this.#picture.advanceTo(tick);
    return this.#picture;
  }

  /** For the live view: adds what this clip has gained, after the rest of the one before. @param {number} clip */
  async extend(clip) {
    for (const growing of new Set([this.parts.at(-1)?.[0] ?? clip, clip])) {
      const last = (await this.#fetch(growing)).at(-1)?.t;
      const part = this.parts.find(([id]) => id === growing);
      if (part) part[2] = last ?? part[2];
      else if (last !== undefined) this.parts.push([growing, this.parts.length ? 0 : last, last]);
    }
  }

  /** For the live view: drops all but the last two parts, and returns the ticks that went. */
  trim() {
    const { length } = this;
    this.parts.splice(0, this.parts.length - 2);
    return length - this.length;
  }

  /** @param {Part} part */
  #framesOf([clip, , last]) {
    const { frames = [], askedAt = -Infinity } = this.#clips.get(clip) ?? {};
    if (!((frames.at(-1)?.t ?? -1) >= last) && performance.now() > askedAt + RETRY_MILLISECONDS)
      this.#fetch(clip);
    return frames;
  }

  /** @param {number} clip */
  async #fetch(clip) {
    const held = this.#clips.get(clip) ?? { frames: [], turn: Promise.resolve(), askedAt: 0 };
    this.#clips.delete(clip);
    this.#clips.set(clip, held);
    for (const old of [...this.#clips.keys()].slice(0, -CLIPS_KEPT)) this.#clips.delete(old);
    held.askedAt = performance.now();
    held.turn = held.turn.then(async () => {
      try {
        held.frames.push(...(await framesFrom(clip, held.frames.length)));
        this.error = held.frames.length ? '' : 'This part of the recording has been dropped to make room.';
      } catch (error) {
        this.error = /** @type {Error} */ (error).message;
      }
    });
    await held.turn;
    return held.frames;
  }
}

/** A page that has outlived its server holds only whole clips. @type {(clip: number, start: number) => Promise<Frame[]>} */
async function framesFrom(clip, start) {
  const from = async (/** @type {number} */ frame) => JSON.parse(await ask(`3d/clips/${clip}/${frame}`));
  return start ? from(start).catch(async () => (await from(0)).slice(start)) : from(0);
}
