// The game's textures are Mojang's, so these are drawn here by rule. They have no colour: a block's look gives that.

import { DataArrayTexture, LinearMipmapLinearFilter, NearestFilter } from 'three';

const SIDE = 16;

/** @typedef {[light: number, accent?: boolean] | false} Pixel false is a hole, and `accent` takes the second colour */

/** From 0 to 1, and always the same. @param {number} x @param {number} y */
function noise(x, y) {
  const mixed = Math.imul(Math.imul(x + 57, 0x9e3779b1) ^ Math.imul(y + 113, 0x85ebca6b), 0xc2b2ae35);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 8) / 2 ** 24;
}

/** @type {(x: number, y: number, depth: number) => number} */
const grain = (x, y, depth) => 1 - depth * noise(x >> 1, y >> 1);
/** @type {(x: number, y: number) => number} 0 on the border */
const inset = (x, y) => Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
/** @type {(x: number, y: number) => number} */
const boards = (x, y) => (y % 4 === 0 ? 0.78 : 1 - 0.09 * noise((x + y * 5) >> 3, y >> 2));

/** y runs upwards. @satisfies {Record<string, (x: number, y: number) => Pixel>} */
const PATTERNS = {
  smooth: (x, y) => [inset(x, y) ? grain(x, y, 0.04) : 0.9],
  rough: (x, y) => [grain(x, y, 0.11)],
  rock: (x, y) => [1 - 0.15 * noise((x + (y & 2)) >> 2, y >> 1)],
  rubble: (x, y) => [(x + (y & 4)) % 6 && (y + ((x / 6) | 0)) % 5 ? grain(x, y, 0.14) : 0.72],
  turf: (x, y) => [grain(x, y, 0.13), y > 10 + 3 * noise(x >> 1, 99)],
  ore: (x, y) => [grain(x, y, 0.14), inset(x, y) > 1 && noise((x >> 1) + 7, (y >> 1) + 3) > 0.66],
  leaves: (x, y) => [noise(x >> 1, (y >> 1) + 40) > 0.8 ? 0.7 : grain(x, y, 0.18)],
  bark: (x, y) => [1 - 0.24 * noise(x >> 1, (y + x * 3) >> 3)],
  rings: (x, y) => [inset(x, y) % 3 === 1 ? 0.86 : 1, inset(x, y) > 0],
  planks: (x, y) => [boards(x, y)],
  bricks: (x, y) => [y % 4 && (x + (y & 4)) % 8 ? grain(x, y, 0.08) : 0.74],
  crate: (x, y) => [boards(x, y), inset(x, y) < 2],
  grid: (x, y) => [grain(x, y, 0.05), x % 5 === 0 || y % 5 === 0],
  oven: (x, y) => [inset(x, y) ? grain(x, y, 0.12) : 0.8, x > 3 && x < 12 && y > 1 && y < 7],
  pane: (x, y) => (inset(x, y) === 0 || (x === y + 3 && x > 8 && x < 13)) && [1],
  rungs: (x, y) => ([2, 3, 12, 13].includes(x) || y % 4 === 1) && [grain(x, y, 0.12)],
  blades: (x, y) => x % 3 === 1 && y < 3 + 8 * noise(x, 7) && [0.8 + y / 50],
  stalks: (x, y) => x % 5 > 2 && [y % 6 ? 1 : 0.8],
  bloom: (x, y) => (Math.hypot(x - 7.5, y - 8.5) < 2.7 ? [1, true] : (x === 7 || x === 8) && y < 8 && [0.9]),
};

/** @typedef {keyof typeof PATTERNS} Pattern */

export const LAYERS = /** @type {Record<Pattern, number>} */ (
  Object.fromEntries(Object.keys(PATTERNS).map((name, layer) => [name, layer]))
);

/** A layer for each pattern. Red is how light a pixel is, and green whether it is the accent. */
export function patternTexture() {
  const pixels = Object.values(PATTERNS).flatMap((pattern) =>
    Array.from({ length: SIDE * SIDE }, (_, at) => {
      const pixel = /** @type {Pixel} */ (pattern(at % SIDE, Math.floor(at / SIDE)));
      return pixel ? [255 * pixel[0], pixel[1] ? 255 : 0, 0, 255] : [230, 0, 0, 0];
    }).flat(),
  );
  const texture = new DataArrayTexture(Uint8Array.from(pixels), SIDE, SIDE, Object.keys(PATTERNS).length);
  return Object.assign(texture, {
    magFilter: NearestFilter,
    minFilter: LinearMipmapLinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
