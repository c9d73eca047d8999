// What the bot has seen, when its perception is `visible`. It casts rays from its eyes as it goes, and remembers
// each cell that one reaches. With perception `all`, everything counts as seen.

const { Vec3 } = require('vec3');
const { inOverworld } = require('./places');
const { Seen } = require('./seen');
const { eyes } = require('./terrain');

/**
 * @typedef {InstanceType<typeof Seen>} Cells
 * @typedef {{ here: Cells, overworld: Cells, rays: number, lookedFrom?: Vec3 }} Memory
 * @typedef {(x: number, y: number, z: number) => void} Visit
 */

const RANGE = 64;
const SKYWARD_RANGE = 24;
const TICKS_BETWEEN_GLANCES = 20;
/** Rays in a glance while on the move, and in a good look before a search. */
const [GLANCE, LOOK] = [1000, 6000];
// Steps of these sizes spread any run of rays evenly over the sphere, and never repeat one.
const [TURN, TILT] = [0.7548776662466927, 0.5698402909980532];
const SEE_THROUGH = /glass|_fence|^(iron_bars|ladder|chain|barrier)$/;

/** @type {WeakMap<Bot, Memory>} */
const memories = new WeakMap();
/** @type {WeakMap<Bot, Uint8Array>} */
const opacities = new WeakMap();

/** For each block state, whether it stops a ray. */
function opacity(/** @type {Bot} */ bot) {
  const known = opacities.get(bot);
  if (known) return known;
  const table = new Uint8Array(2 ** 16);
  for (const { name, boundingBox, minStateId, maxStateId } of bot.registry.blocksArray) {
    const stops = name === 'lava' || (boundingBox === 'block' && !SEE_THROUGH.test(name));
    table.fill(Number(stops), minStateId, maxStateId + 1);
  }
  opacities.set(bot, table);
  return table;
}

/**
 * Follows a ray cell by cell, and says whether it went the whole length. mineflayer's own makes an object of
 * every block on the way, which is too slow for thousands of rays.
 * @param {Bot} bot
 * @param {Vec3} from
 * @param {Vec3} way of length 1
 * @param {number} length
 * @param {Visit} [visit]
 * @param {(cell: Vec3) => boolean} [passes] the blocks that do not stop it, though they hide what is behind
 */
function trace(bot, from, way, length, visit, passes) {
  const stops = opacity(bot);
  let { x, y, z } = from.floored();
  /** @type {(axis: 'x' | 'y' | 'z', cell: number) => number} how far along the ray it leaves the cell */
  const exit = (axis, cell) =>
    way[axis] ? (cell + Number(way[axis] > 0) - from[axis]) / way[axis] : Infinity;
  let [nextX, nextY, nextZ] = [exit('x', x), exit('y', y), exit('z', z)];
  const local = new Vec3(0, 0, 0);
  let column = bot.world.getColumn(x >> 4, z >> 4);
  while (column) {
    visit?.(x, y, z);
    const next = Math.min(nextX, nextY, nextZ);
    if (next >= length) return true;
    if (stops[column.getBlockStateId(local.set(x & 15, y, z & 15))] && !passes?.(new Vec3(x, y, z)))
      return false;
    const [chunkX, chunkZ] = [x >> 4, z >> 4];
    if (next === nextX) {
      x += Math.sign(way.x);
      nextX += Math.abs(1 / way.x);
    } else if (next === nextY) {
      y += Math.sign(way.y);
      nextY += Math.abs(1 / way.y);
    } else {
      z += Math.sign(way.z);
      nextZ += Math.abs(1 / way.z);
    }
    if (x >> 4 !== chunkX || z >> 4 !== chunkZ) column = bot.world.getColumn(x >> 4, z >> 4);
  }
  return false;
}

/** @type {(bot: Bot, from: Vec3, to: Vec3, passes?: (cell: Vec3) => boolean) => boolean} whether nothing stands between, short of the last cell */
const inLine = (bot, from, to, passes) =>
  trace(bot, from, to.minus(from).normalize(), to.distanceTo(from), undefined, passes);

/** @type {(bot: Bot, memory: Memory, rays: number) => void} */
function cast(bot, memory, rays) {
  const from = eyes(bot);
  for (const end = memory.rays + rays; memory.rays < end; memory.rays++) {
    const [angle, up] = [memory.rays * TURN * 2 * Math.PI, ((memory.rays * TILT) % 1) * 2 - 1];
    const across = Math.sqrt(1 - up * up);
    const way = new Vec3(across * Math.cos(angle), up, across * Math.sin(angle));
    trace(bot, from, way, up > 0.35 ? SKYWARD_RANGE : RANGE, memory.here.add);
  }
  memory.here.trim(from);
}

/** From now on, the bot knows only what it sees. */
function limitToSight(/** @type {Bot} */ bot) {
  const overworld = new Seen();
  /** @type {Memory} */
  const memory = { here: overworld, overworld, rays: 0 };
  memories.set(bot, memory);
  function arrive() {
    memory.here = inOverworld(bot) ? overworld : new Seen();
    memory.lookedFrom = undefined;
  }
  arrive();
  bot._client.on('respawn', arrive);
  let [tick, glancedFrom] = [0, eyes(bot)];
  bot.on('physicsTick', () => {
    if (++tick % TICKS_BETWEEN_GLANCES || glancedFrom.distanceTo(eyes(bot)) < 0.5) return;
    glancedFrom = eyes(bot);
    cast(bot, memory, GLANCE);
  });
  bot.on('blockUpdate', (was, now) => {
    if (was?.type === now.type) return;
    // What the bot saw there says nothing of what has come since.
    memory.here.delete(now.position);
    memory.lookedFrom = undefined;
  });
}

/** What is kept from one process to the next. With perception `all` there is nothing. */
const seenInOverworld = (/** @type {Bot} */ bot) => memories.get(bot)?.overworld;

/** What it has seen of the dimension that it is in, without another look. With perception `all` there is nothing. */
const seenHere = (/** @type {Bot} */ bot) => memories.get(bot)?.here;

/** Takes a good look round, and returns the test of whether a cell has been seen. */
function survey(/** @type {Bot} */ bot) {
  const memory = memories.get(bot);
  if (memory && !(memory.lookedFrom && memory.lookedFrom.distanceTo(eyes(bot)) < 0.5)) {
    memory.lookedFrom = eyes(bot);
    cast(bot, memory, LOOK);
  }
  return memory?.here.has ?? (() => true);
}

/** @type {(bot: Bot, cell: Vec3) => void} for a cell that stopped a step: a missing floor, or sand overhead */
const peerAt = (bot, { x, y, z }) => memories.get(bot)?.here.add(x, y, z);

/** @type {(bot: Bot, point: Vec3) => boolean} whether the bot may know what is at this point right now */
const inSight = (bot, point) =>
  !memories.has(bot) || (point.distanceTo(eyes(bot)) <= RANGE && inLine(bot, eyes(bot), point));

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const hasSeen = (bot, cell) =>
  inSight(bot, cell.offset(0.5, 0.5, 0.5)) || survey(bot)(cell.x, cell.y, cell.z);

module.exports = {
  limitToSight,
  opacity,
  seenHere,
  seenInOverworld,
  survey,
  peerAt,
  inSight,
  hasSeen,
  inLine,
};
