// Grass, flowers, pumpkins, cactus and sugar cane, scattered in patches where each can stand.

const { AIR, stateOf } = require('../blocks/blocks');
const { BIOMES, PATCHES } = require('../tables/biomes');
const { SEA_LEVEL } = require('./land');
const { Dice, around, saltOf } = require('./noise');

/** @import { Chunk } from '../blocks/chunk' */

const [GRASS, SAND, CANE, CACTUS, DEAD_BUSH] = [
  'grass_block',
  'sand',
  'sugar_cane',
  'cactus',
  'dead_bush',
].map((name) => stateOf(name));
const BESIDE = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** @param {bigint} seed @param {import('./land').Land} land */
function createPlants(seed, land) {
  const kinds = Object.entries(PATCHES).map(([name, { tries, spread, rise, blocks }]) => ({
    name: /** @type {keyof typeof PATCHES} */ (name),
    tries,
    spread,
    rise,
    states: blocks.map((block) => stateOf(block)),
    salt: saltOf(seed, name),
  }));

  /** @param {number} state @param {number} soil @param {number} x @param {number} y @param {number} z */
  function canStand(state, soil, x, y, z) {
    if (state === CANE) {
      const byWater = y === SEA_LEVEL && BESIDE.some(([dx, dz]) => land(x + dx, z + dz).height < y - 1);
      return byWater && (soil === GRASS || soil === SAND);
    }
    if (state === CACTUS) {
      // Nothing may touch its sides: no other cactus, no rising ground, and no crown from the next biome.
      const clear = BESIDE.every(
        ([dx, dz]) => land(x + dx, z + dz).height < y && land(x + 8 * dx, z + 8 * dz).biome === 'desert',
      );
      return soil === SAND && (x + z) % 2 === 0 && clear;
    }
    return soil === (state === DEAD_BUSH ? SAND : GRASS);
  }

  /** @param {Chunk} chunk @param {typeof kinds[number]} kind @param {Dice} dice @param {number} midX @param {number} midZ */
  function scatter(chunk, { tries, spread, rise, states }, dice, midX, midZ) {
    const midY = Math.max(land(midX, midZ).height + 1, SEA_LEVEL);
    for (let i = 0; i < tries; i++) {
      const [x, y, z] = [midX + dice.within(spread), midY + dice.within(rise), midZ + dice.within(spread)];
      const state = states[dice.below(states.length)];
      const extra = dice.below(dice.below(3) + 1);
      if (x >> 4 !== chunk.x || z >> 4 !== chunk.z || chunk.get(x, y, z) !== AIR) continue;
      if (!canStand(state, chunk.get(x, y - 1, z), x, y, z)) continue;
      const height = state === CANE ? 2 + extra : state === CACTUS ? 1 + extra : 1;
      for (let up = 0; up < height && chunk.get(x, y + up, z) === AIR; up++) chunk.set(x, y + up, z, state);
    }
  }

  return (/** @type {Chunk} */ chunk) => {
    for (const kind of kinds) {
      around(chunk, (chunkX, chunkZ) => {
        /** @type {import('../tables/biomes').Biome} */
        const biome = BIOMES[land(chunkX * 16 + 8, chunkZ * 16 + 8).biome];
        const dice = new Dice(kind.salt, chunkX, chunkZ);
        for (let patches = dice.about(biome.patches[kind.name] ?? 0); patches > 0; patches--) {
          const [x, z] = [chunkX * 16 + dice.below(16), chunkZ * 16 + dice.below(16)];
          const away = Math.max(Math.abs(x - chunk.x * 16 - 8), Math.abs(z - chunk.z * 16 - 8));
          if (away <= 8 + kind.spread) scatter(chunk, kind, new Dice(kind.salt + patches, x, z), x, z);
        }
      });
    }
  };
}

module.exports = { createPlants };
