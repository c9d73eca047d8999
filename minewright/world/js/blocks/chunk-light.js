// The light of every cell in a chunk, for clients to draw by. The rules ask light.js, about one cell at a time.

const { blockOf, propertiesOf, shapesOf } = require('./blocks');
const { MAX_Y, MIN_Y } = require('./chunk');
const { FULL, SHAPED, emitted } = require('./light');

/** @import { Chunk } from './chunk' */

/** Clients keep light for one section below the world and one above it. */
const SECTIONS = (MAX_Y - MIN_Y + 1) / 16 + 2;
// Light reaches 14 cells, so a box of 3 by 3 chunks holds all that lights the middle one.
const SIDE = 48;
const LAYER = SIDE * SIDE;
/** Down, up, north, south, west and east, so that `face ^ 1` is the opposite face. */
const STEPS = [-LAYER, LAYER, -SIDE, SIDE, -1, 1];
const SIDEWAYS = STEPS.slice(2);

// What a state does to light is one number. Its lowest six bits are the faces that let none through.
const [BOTTOM, TOP, ALL_FACES] = [1, 2, 63];
/** Open sky ends at such a block, as at water or leaves. */
const DIMS = 1 << 6;
/** It takes no light in, but may give its own. */
const OPAQUE = 1 << 7;
const KNOWN = 1 << 8;
const GLOW_SHIFT = 9;
const WALL = OPAQUE | ALL_FACES;

const known = new Uint16Array(1 << 15);
const box = new Uint16Array(LAYER * SECTIONS * 16);
const levels = new Uint8Array(box.length);
/** The lowest layer of each column that is under open sky. */
const skylines = new Uint16Array(LAYER);

/** @param {number[][]} shapes boxes that do not overlap @param {number} face */
function covers(shapes, face) {
  const axis = [1, 2, 0][face >> 1];
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const touching = shapes.filter((it) => (face & 1 ? it[axis + 3] === 1 : it[axis] === 0));
  return touching.reduce((area, it) => area + (it[u + 3] - it[u]) * (it[v + 3] - it[v]), 0) >= 1;
}

/** @param {number} state */
function workOut(state) {
  const { name, filterLight } = blockOf(state);
  let optics = KNOWN | (emitted[state] << GLOW_SHIFT);
  if (filterLight === FULL) return optics | WALL;
  if (filterLight > 0 || propertiesOf(state).waterlogged === 'true') optics |= DIMS;
  if (!SHAPED.test(name)) return optics;
  for (let face = 0; face < 6; face++) if (covers(shapesOf(state), face)) optics |= 1 << face;
  return optics;
}

/** Equal for two states if one can replace the other with no change in the light. @param {number} state */
function opticsOf(state) {
  known[state] ||= workOut(state);
  return known[state];
}

/**
 * Copies the chunks into the box, and walls it in so that the light needs no checks of its bounds.
 * @param {Chunk[]} chunks @param {number} height in layers @returns {number[][]} the lamps of each level
 */
function fillBox(chunks, height) {
  /** @type {number[][]} */
  const lamps = Array.from({ length: FULL + 1 }, () => []);
  box.fill(WALL, 0, LAYER).fill(0, LAYER, height * LAYER);
  for (const [i, chunk] of chunks.entries()) {
    const { blocks } = chunk;
    const corner = 16 * LAYER + Math.floor(i / 3) * 16 * SIDE + (i % 3) * 16;
    for (let row = 0, rows = chunk.filledSections() * 256; row < rows; row++) {
      let cell = corner + (row >> 4) * LAYER + (row & 15) * SIDE;
      for (let from = row << 4, end = from + 16; from < end; from++, cell++) {
        const optics = known[blocks[from]] || opticsOf(blocks[from]);
        box[cell] = optics;
        if (optics >> GLOW_SHIFT) lamps[optics >> GLOW_SHIFT].push(cell);
      }
    }
  }
  box.fill(WALL, (height - 1) * LAYER, height * LAYER);
  for (let first = 0; first < height * LAYER; first += LAYER) {
    for (let i = 0; i < SIDE; i++) {
      box[first + i] = box[first + LAYER - 1 - i] = WALL;
      box[first + i * SIDE] = box[first + i * SIDE + SIDE - 1] = WALL;
    }
  }
  return lamps.map((cells) => cells.filter((cell) => box[cell] !== WALL));
}

/** Lights all that is under open sky. @param {number} height @returns {number[]} those cells beside any shade */
function openSky(height) {
  levels.fill(0, 0, height * LAYER).fill(FULL, (height - 1) * LAYER);
  for (let column = 0; column < LAYER; column++) {
    let cell = (height - 1) * LAYER + column;
    for (let above = 0; !(above & BOTTOM || box[cell - LAYER] & (TOP | DIMS)); above = box[cell]) {
      cell -= LAYER;
      levels[cell] = FULL;
    }
    skylines[column] = (cell - column) / LAYER;
  }
  const isWall = (/** @type {number} */ column) => skylines[column] === height - 1;
  const edge = [];
  for (let column = 0; column < LAYER; column++) {
    const lowest = skylines[column];
    if (isWall(column)) continue;
    let end = lowest + 1;
    for (const step of SIDEWAYS) if (!isWall(column + step)) end = Math.max(end, skylines[column + step]);
    for (let y = lowest; y < end; y++) edge.push(y * LAYER + column);
  }
  return edge;
}

/** Each step loses one level. @param {number[][]} sources the cells that start at each level, which this adds to */
function spread(sources) {
  for (let level = FULL; level > 0; level--) {
    for (const cell of sources[level]) {
      if (levels[cell] > level) continue;
      levels[cell] = level;
      const closed = box[cell] & OPAQUE ? 0 : box[cell];
      for (let face = 0; face < 6; face++) {
        const next = cell + STEPS[face];
        if (levels[next] >= level - 1 || closed & (1 << face) || box[next] & (1 << (face ^ 1))) continue;
        levels[next] = level - 1;
        sources[level - 1].push(next);
      }
    }
  }
}

/** The middle chunk's levels, two to a byte with the first in the low half, ordered by y, then z, then x. */
function middle() {
  const bytes = Buffer.alloc(SECTIONS * 2048);
  for (let row = 0, at = 0; at < bytes.length; row++) {
    const first = (row >> 4) * LAYER + (16 + (row & 15)) * SIDE + 16;
    for (let cell = first; cell < first + 16; cell += 2) bytes[at++] = levels[cell] | (levels[cell + 1] << 4);
  }
  return Array.from({ length: SECTIONS }, (_, i) => bytes.subarray(i * 2048, (i + 1) * 2048));
}

/** @param {World} world @param {number} x @param {number} z in chunks @returns {{sky: Buffer[], block: Buffer[]}} by section, lowest first */
function chunkLight(world, x, z) {
  const chunks = [-1, 0, 1].flatMap((dz) => [-1, 0, 1].map((dx) => world.peek(x + dx, z + dz)));
  const height = (Math.max(...chunks.map((chunk) => chunk.filledSections())) + 2) * 16;
  const lamps = fillBox(chunks, height);
  spread([...Array.from({ length: FULL }, () => []), openSky(height)]);
  const sky = middle();
  levels.fill(0);
  spread(lamps);
  return { sky, block: middle() };
}

module.exports = { chunkLight, opticsOf };
