// The blocks between the camera and the bot, from the height of its feet up. Without them it shows underground too.

import { Box3, Line3, Vector3 } from 'three';

/** @import { Work } from 'page/scene/frames' */
/** @import { Section } from 'page/scene/picture.js' */

const RADIUS = 2.9;

export class Cut {
  #feet;
  #line;
  #towards;
  #bounds;
  #spared;
  #nearest = new Vector3();
  #middle = new Vector3();

  /** @param {Vector3} feet @param {Vector3} camera @param {Work | null} work its block stays */
  constructor(feet, camera, work) {
    // A bot on farmland or a path stands just within that block.
    this.#feet = new Vector3(0, 0.2, 0).add(feet).floor().addScalar(0.5);
    this.#line = new Line3(new Vector3(0, 1, 0).add(this.#feet), camera.clone().round());
    this.#towards = this.#line.delta(new Vector3()).setY(0).normalize();
    this.#bounds = new Box3().setFromPoints([this.#line.start, this.#line.end]).expandByScalar(RADIUS + 2);
    this.#spared = work && new Vector3(work[2], work[3], work[4]).addScalar(0.5);
    /** The same for two cuts that take the same cells. */
    this.key = [...this.#line.start, ...this.#line.end, work].join();
  }

  /** @type {(x: number, y: number, z: number) => boolean} */
  has(x, y, z) {
    const middle = this.#middle.set(x + 0.5, y + 0.5, z + 0.5);
    if (middle.y < this.#feet.y || this.#spared?.equals(middle)) return false;
    if (this.#line.closestPointToPoint(middle, true, this.#nearest).distanceTo(middle) > RADIUS) return false;
    const isOverhead = middle.y >= this.#feet.y + 2;
    return middle.sub(this.#feet).dot(this.#towards) > (isOverhead ? -0.6 : 0.3);
  }

  /** @param {Section} section */
  touches({ at }) {
    const corner = new Vector3(...at).multiplyScalar(16);
    return this.#bounds.intersectsBox(new Box3(corner, corner.clone().addScalar(16)));
  }
}
