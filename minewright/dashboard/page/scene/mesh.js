// A section's blocks as triangles. Only faces that can show are made, and light is baked into their corners.

import { LAYERS } from 'page/scene/patterns.js';
import { BufferAttribute, BufferGeometry } from 'three';

/** @import { Look, Paint } from 'page/scene/looks.js' */

/** A section with a border of one cell. */
export const PADDED = 18;
const STEPS = [1, PADDED * PADDED, PADDED];
const WATER_LEVEL = 0.875;
/** By how many of the three cells round a corner are filled. */
const SHADOWS = [1, 0.8, 0.68, 0.56];
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
/** The axis that each looks along, which way, the axes that run across and up it, and its light. */
const FACES = [
  { axis: 1, way: 1, across: 2, up: 0, light: 1 },
  { axis: 1, way: -1, across: 0, up: 2, light: 0.58 },
  { axis: 0, way: 1, across: 2, up: 1, light: 0.74, isMirrored: true },
  { axis: 0, way: -1, across: 2, up: 1, light: 0.74 },
  { axis: 2, way: 1, across: 0, up: 1, light: 0.87 },
  { axis: 2, way: -1, across: 0, up: 1, light: 0.87, isMirrored: true },
];

/** @type {(x: number, y: number, z: number) => number} from -1 to 16 */
export const paddedIndex = (x, y, z) => x + 1 + (y + 1) * STEPS[1] + (z + 1) * STEPS[2];

class Quads {
  /** @type {number[]} */
  #positions = [];
  /** @type {number[]} */
  #spots = [];
  /** @type {number[]} */
  #colours = [];
  /** @type {number[]} */
  #accents = [];
  /** @type {number[]} */
  #indices = [];

  /** @type {(position: number[], across: number, up: number, paint: Paint, light: number) => void} */
  corner([x, y, z], across, up, [pattern, colour, accent = colour], light) {
    this.#positions.push(x, y, z);
    this.#spots.push(across, up, LAYERS[pattern]);
    this.#colours.push((colour >> 16) * light, ((colour >> 8) & 255) * light, (colour & 255) * light);
    this.#accents.push((accent >> 16) * light, ((accent >> 8) & 255) * light, (accent & 255) * light);
  }

  /** Of the last four corners. @param {boolean} [isMirrored] @param {number} [first] the corner that both triangles start from */
  close(isMirrored, first = 0) {
    const base = this.#positions.length / 3 - 4;
    const [a, b, c, d] = [0, 1, 2, 3].map((step) => base + ((first + (isMirrored ? 4 - step : step)) % 4));
    this.#indices.push(a, b, c, a, c, d);
  }

  geometry() {
    if (!this.#indices.length) return;
    return new BufferGeometry()
      .setAttribute('position', new BufferAttribute(new Float32Array(this.#positions), 3))
      .setAttribute('spot', new BufferAttribute(new Float32Array(this.#spots), 3))
      .setAttribute('colour', new BufferAttribute(new Uint8Array(this.#colours), 3, true))
      .setAttribute('accent', new BufferAttribute(new Uint8Array(this.#accents), 3, true))
      .setIndex(this.#indices);
  }
}

/** @param {(Look | undefined)[]} cells by `paddedIndex` */
export function meshOf(cells) {
  const [solid, water] = [new Quads(), new Quads()];
  for (let y = 0; y < 16; y++)
    for (let z = 0; z < 16; z++)
      for (let x = 0; x < 16; x++) {
        const look = cells[paddedIndex(x, y, z)];
        if (look?.boxes.length) addBoxes(look.isWater ? water : solid, cells, look, [x, y, z]);
        // Grass that was seen over the brow of a hill would hang in the air.
        else if (look && (look.side[0] === 'stalks' || cells[paddedIndex(x, y - 1, z)]))
          addCross(solid, look, x, y, z);
      }
  return { solid: solid.geometry(), water: water.geometry() };
}

/** @type {(quads: Quads, cells: (Look | undefined)[], look: Look, cell: number[]) => void} */
function addBoxes(quads, cells, look, cell) {
  const index = paddedIndex(cell[0], cell[1], cell[2]);
  const isSurface = look.isWater && !cells[index + STEPS[1]]?.isWater;
  for (const box of isSurface ? [[0, 0, 0, 1, WATER_LEVEL, 1]] : look.boxes)
    for (const face of FACES) {
      const { axis, way, across, up } = face;
      const [depth, beyond] = [box[way > 0 ? axis + 3 : axis], index + way * STEPS[axis]];
      const [isFlush, next] = [depth === Number(way > 0), cells[beyond]];
      if (isFlush && (next?.hides || (look.isCube && (next === look || (look.isWater && next?.isWater)))))
        continue;
      // Where water ends, the view of it may have ended, and not the water.
      if (look.isWater && (axis === 1 ? way < 0 : isSurface)) continue;
      const lights = CORNERS.map(([right, high]) => {
        if (look.glows) return 1;
        if (!isFlush || !look.hides) return face.light;
        const [aside, above] = [(2 * right - 1) * STEPS[across], (2 * high - 1) * STEPS[up]];
        const sides = Number(cells[beyond + aside]?.hides ?? 0) + Number(cells[beyond + above]?.hides ?? 0);
        return (
          face.light * SHADOWS[sides === 2 ? 3 : sides + Number(cells[beyond + aside + above]?.hides ?? 0)]
        );
      });
      CORNERS.forEach(([right, high], corner) => {
        const [position, u, v] = [[...cell], box[across + 3 * right], box[up + 3 * high]];
        position[axis] += depth;
        position[across] += u;
        position[up] += v;
        quads.corner(
          position,
          u,
          v,
          axis === 1 && (way > 0 || look.side[0] !== 'turf') ? look.top : look.side,
          lights[corner],
        );
      });
      quads.close(face.isMirrored, Number(lights[0] + lights[2] < lights[1] + lights[3]));
    }
}

/** @type {(quads: Quads, look: Look, x: number, y: number, z: number) => void} */
function addCross(quads, look, x, y, z) {
  for (const slant of [0.7, -0.7])
    for (const isMirrored of [false, true]) {
      for (const [right, high] of CORNERS)
        quads.corner(
          [x + 0.15 + 0.7 * right, y + high, z + 0.5 + slant * (right - 0.5)],
          right,
          high,
          look.side,
          1,
        );
      quads.close(isMirrored);
    }
}
