// Finds where a player would settle: level, dry grassland, a short walk from a wood of oak and birch.

const { blockOf } = require('../blocks/blocks');
const { Chunk } = require('../blocks/chunk');
const { createTerrain, outwards } = require('.');
const { SEA_LEVEL, createLand } = require('./land');

/** @param {number} radius @param {number} step */
function square(radius, step) {
  const line = Array.from({ length: (2 * radius) / step + 1 }, (_, i) => i * step - radius);
  return line.flatMap((x) => line.map((z) => [x, z]));
}

const [LAWN, CLEARING, SURROUNDINGS] = [square(6, 1), square(16, 4), square(48, 8)];
/** Of the surroundings. A fifth of a forest's trees are birches, so this much has a dozen or more. */
const WOODED = 0.25;

/** @param {bigint} seed @returns {number[]} the cell for a player's feet */
function findMeadow(seed) {
  const [land, terrain] = [createLand(seed), createTerrain(seed)];
  for (const [x, z] of outwards()) {
    const { height, biome } = land(x, z);
    if (biome !== 'plains') continue;
    const spots = (/** @type {number[][]} */ offsets) => offsets.map(([dx, dz]) => land(x + dx, z + dz));
    if (spots(CLEARING).some((spot) => Math.abs(spot.height - height) > 2)) continue;
    const around = spots(SURROUNDINGS);
    if (around.some((spot) => spot.height < SEA_LEVEL - 1)) continue;
    if (around.filter((spot) => spot.biome === 'forest').length < WOODED * around.length) continue;
    // The map knows nothing of caves and trees.
    const chunk = new Chunk(x >> 4, z >> 4);
    terrain.fill(chunk);
    const isTurf = (/** @type {number[]} */ [dx, dz]) =>
      blockOf(chunk.get(x + dx, land(x + dx, z + dz).height, z + dz)).name === 'grass_block';
    if (LAWN.every(isTurf)) return [x, height + 1, z];
  }
  throw new Error('The world has no end');
}

module.exports = { findMeadow };
