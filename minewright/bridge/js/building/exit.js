// The way off the site, which the builder keeps open: it neither walls itself in nor strands itself on a roof.

const { follow } = require('../movement/walk');
const { DOWN, keyOf } = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { blockFor, stateOf } = require('./states');
const { SAFE_FALL, flood, pathTo, waysOf } = require('./ways');

/**
 * @typedef {import('./ways').Spot} Spot
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 * @typedef {object} Exit
 * @property {number} ease one of the three below
 * @property {Spot[]} path
 * @property {number[]} room the cells that were looked through in vain for an easier one
 */

const [NONE, BY_PILLAR, ON_FOOT] = [0, 1, 2];
/** Whoever can walk this far from the middle of the work is not in a room that is being built a block at a time. */
const OUTSIDE = 10;
/** In cells. A space that is larger than this is no trap. */
const LARGEST_ROOM = 6000;
const HALF_HEALTH = 10;

/** @type {(site: Site, rules?: Partial<import('./ways').Rules>) => Exit} */
function exitFrom(site, rules = {}) {
  const { bot, placed } = site.ctx;
  const isOut = (/** @type {Spot} */ cell) =>
    site.distanceTo(cell) > 1 &&
    cell.xzDistanceTo(site.middle) >= OUTSIDE &&
    !cell.toPlace.length &&
    !placed.has(String(cell.plus(DOWN)));
  /** @type {number[]} */
  const room = [];
  for (const ease of [ON_FOOT, BY_PILLAR]) {
    const mayFill = ease === BY_PILLAR ? (/** @type {Vec3} */ cell) => site.mayScaffold(cell) : undefined;
    const { start, movesFrom } = waysOf(bot, {
      scaffolds: new Set(site.scaffolds.keys()),
      mayFill,
      ...rules,
    });
    const cells = [];
    for (const cell of flood([start], movesFrom)) {
      if (isOut(cell) || cells.push(keyOf(cell)) > LARGEST_ROOM) return { ease, path: pathTo(cell), room };
    }
    if (ease === ON_FOOT) room.push(...cells);
  }
  return { ease: NONE, path: [], room };
}

/** Walks just clear of the work, if it can stay dry. A route across country might go through a wall instead. */
async function stepOut(/** @type {Site} */ site) {
  const { bot, placed } = site.ctx;
  const { ease, path } = exitFrom(site);
  const clear = path.findIndex((cell) => site.distanceTo(cell) > 0 && !placed.has(String(cell.plus(DOWN))));
  const way = /** @type {import('../movement/route').Step[]} */ (path.slice(1, clear + 1));
  if (ease === ON_FOOT && !way.some((cell) => isLiquid(bot, cell))) await follow(site.ctx, way);
}

/** @type {(exit: Exit, cell: Vec3) => boolean} whether it is underfoot on the way, or where the bot walks, jumps or falls */
const isOnTheWay = ({ path }, { x, y, z }) =>
  path.some((step) => step.x === x && step.z === z && y >= step.y - 1 && y <= step.y + 4);

/** @type {(site: Site, way: Spot[]) => Exit} from the end of the way, once that has been dug and built */
function exitAfter(site, way) {
  const { registry } = site.ctx.bot;
  const [air, dirt] = ['air', 'dirt'].map((name) => blockFor(registry, stateOf(registry, name)));
  const dug = way.flatMap(({ toBreak }) => toBreak);
  const built = way.filter(({ toPlace }) => toPlace.length).map((step) => step.plus(DOWN));
  return exitFrom(site, {
    origin: way.at(-1),
    scaffolds: new Set([...site.scaffolds.keys(), ...built.map(keyOf)]),
    changes: [...dug.map((cell) => ({ cell, block: air })), ...built.map((cell) => ({ cell, block: dirt }))],
  });
}

/** Goes off the site. Where it began with no way down, as on a tree, it jumps if that leaves it half its health. */
async function leave(/** @type {Site} */ site) {
  let exit = exitFrom(site);
  if (exit.ease === NONE)
    exit = exitFrom(site, { fall: SAFE_FALL + Math.max(0, site.ctx.bot.health - HALF_HEALTH) });
  await follow(site.ctx, /** @type {import('../movement/route').Step[]} */ (exit.path.slice(1)));
}

module.exports = { exitFrom, exitAfter, leave, stepOut, isOnTheWay };
