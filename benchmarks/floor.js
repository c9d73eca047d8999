// The game seconds to a diamond pickaxe for a player who knows where every block is, and wastes nothing.
// NODE_PATH=.venv/node_modules node benchmarks/floor.js SEED...

const { Vec3 } = require('vec3');
const { VERSION, blockOf, data } = require('../minewright/world/js/blocks/blocks');
const { Chunk, MAX_Y, MIN_Y, chunkKey } = require('../minewright/world/js/blocks/chunk');
const { createTerrain } = require('../minewright/world/js/terrain');
const Block = require('prismarine-block')(VERSION);

const [SPRINT, DROP, SMELT] = [1 / 5.6, 0.25, 10];
const RANGE = 48;
/** Three of each are needed. The furnace is made of the shaft's rubble. */
const STAGES = [
  { wanted: /_log$/, tool: '', fromSurface: true },
  { wanted: /^stone$/, tool: 'wooden_pickaxe', fromSurface: true },
  { wanted: /iron_ore$/, tool: 'stone_pickaxe', fromSurface: true },
  { wanted: /diamond_ore$/, tool: 'iron_pickaxe', fromSurface: false },
];

/** @typedef {(x: number, y: number, z: number) => number} Terrain the block state in each cell */

/** @type {(state: number, tool: string) => number} */
function digging(state, tool) {
  if (blockOf(state).boundingBox === 'empty') return 0;
  return Block.fromStateId(state, 0).digTime(data.itemsByName[tool]?.id ?? null) / 1000;
}

/** @type {(terrain: Terrain, from: Vec3, wanted: RegExp, range?: number) => Vec3[]} */
function around(terrain, from, wanted, range = RANGE) {
  const kinds = new Set(data.blocksArray.filter(({ name }) => wanted.test(name)));
  const cells = [];
  for (let x = from.x - range; x <= from.x + range; x++) {
    for (let z = from.z - range; z <= from.z + range; z++) {
      for (let y = MAX_Y; y >= MIN_Y; y--) {
        if (kinds.has(blockOf(terrain(x, y, z)))) cells.push(new Vec3(x, y, z));
      }
    }
  }
  const nearest = cells.sort((a, b) => a.distanceTo(from) - b.distanceTo(from)).slice(0, 1000);
  return nearest.length >= 3 ? nearest : around(terrain, from, wanted, 2 * range);
}

/**
 * It sprints or tunnels to the block's column, and digs straight to the block.
 * @type {(terrain: Terrain, from: Vec3, to: Vec3, tool: string, onSurface: boolean) => number}
 */
function leg(terrain, from, to, tool, onSurface) {
  const rock = data.blocksByName[from.y < 0 ? 'deepslate' : 'stone'].defaultState;
  let seconds = from.xzDistanceTo(to) * (onSurface ? SPRINT : 2 * digging(rock, tool));
  seconds += digging(terrain(to.x, to.y, to.z), tool);
  if (!tool) return seconds;
  const [top, bottom] = onSurface ? [MAX_Y, to.y] : [Math.max(from.y, to.y), Math.min(from.y, to.y)];
  for (let y = top - 1; y > bottom; y--) {
    const state = terrain(to.x, y, to.z);
    const isGround = digging(state, tool) && !/_leaves$|_log$/.test(blockOf(state).name);
    if (isGround) seconds += digging(state, tool) + DROP;
  }
  return seconds;
}

/** @type {(seed: bigint) => number} */
function floor(seed) {
  const { fill, spawn } = createTerrain(seed);
  const chunks = new Map();
  /** @type {Terrain} */
  const terrain = (x, y, z) => {
    const key = chunkKey(x >> 4, z >> 4);
    if (!chunks.has(key)) fill(chunks.set(key, new Chunk(x >> 4, z >> 4)).get(key));
    return chunks.get(key).get(x, y, z);
  };
  let [here, seconds] = [spawn(), 3 * SMELT];
  for (const { wanted, tool, fromSurface } of STAGES) {
    const cells = around(terrain, here, wanted);
    for (let held = 0; held < 3; held++) {
      const legs = cells.map((cell) => leg(terrain, here, cell, tool, fromSurface && (!held || !tool)));
      const best = Math.min(...legs);
      [here] = cells.splice(legs.indexOf(best), 1);
      seconds += best;
    }
  }
  return seconds;
}

for (const seed of process.argv.slice(2)) console.log(`Seed ${seed}: ${floor(BigInt(seed)).toFixed(0)} s`);
