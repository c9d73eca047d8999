// Getting out of a homestead, where the bot may not dig or build.

const { Vec3 } = require('vec3');
const { ROCK } = require('../manners/handiwork');
const { inHomestead } = require('../manners/homesteads');
const { whileWalledIn } = require('../manners/protection');
const { planRoute } = require('./route');
const { noticeSpared } = require('../manners/spared');
const { DOWN, SIDES, UP, feet, groundAt, isSolid, nameAt } = require('../perception/terrain');
const { digging, travel } = require('./walk');
const { inNether } = require('../perception/dimension');

/** @typedef {(cell: Vec3) => boolean} CellTest */

/** Room to work in, and for a drop to roll. */
const ELBOW_ROOM = 3;
const FURTHEST = 160;
const MAX_BREAKTHROUGHS = 8;
const CORNERS = [-1, 1].flatMap((x) => [-1, 1].flatMap((y) => [-1, 1].map((z) => new Vec3(x, y, z))));
const COMPASS = Array.from({ length: 16 }, (_, point) => (point * Math.PI) / 8).map(
  (angle) => new Vec3(Math.cos(angle), 0, Math.sin(angle)),
);

/** @type {(bot: Bot, cell: Vec3, room: number) => boolean} for that many blocks to each side */
const isClear = (bot, cell, room) =>
  CORNERS.every(({ x, y, z }) => !inHomestead(bot, cell.offset(x * room, y * ELBOW_ROOM, z * room)));

/** @type {(from: Vec3, accept: CellTest) => Vec3[]} the first such cell in each direction, nearest first */
function exits(from, accept) {
  const found = COMPASS.flatMap((way) => {
    for (let far = 1; far <= FURTHEST; far++) {
      const cell = from.plus(way.scaled(far)).rounded();
      if (accept(cell)) return [cell];
    }
    return [];
  });
  return found.sort((a, b) => a.distanceTo(from) - b.distanceTo(from));
}

/** @type {(bot: Bot, room?: number) => import('./route').Goal} */
function wayOut(bot, room = ELBOW_ROOM) {
  const isEnd = (/** @type {Vec3} */ cell) => isClear(bot, cell, room) && isSolid(bot, cell.plus(DOWN));
  const aims = exits(feet(bot), (cell) => isClear(bot, cell, room));
  return {
    heuristic: (cell) => 1.5 * Math.min(FURTHEST, ...aims.map((aim) => aim.xzDistanceTo(cell))),
    isEnd,
  };
}

/** Walks out to where it may work, unless it is there already. */
async function leaveHomestead(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  if (![feet(bot), feet(bot).plus(DOWN)].some((cell) => inHomestead(bot, cell))) return;
  noticeSpared('land', 'ground', feet(bot).plus(DOWN));
  await digOutIfWalledIn(ctx);
  if ((await travel(ctx, wayOut(bot))) || !inHomestead(bot, feet(bot))) return;
  throw new Error(`found no way out of what people built at ${feet(bot)}, and it is not the bot's to dig`);
}

/** @type {(ctx: Context, room: number) => Promise<void>} to where it may build that far to each side, if there is a way */
async function findRoom(ctx, room) {
  await leaveHomestead(ctx);
  if (!isClear(ctx.bot, feet(ctx.bot), room)) await travel(ctx, wayOut(ctx.bot, room));
}

/** Where rock shuts the bot in, digs to the next open space, and so on until it can walk out. */
async function digOutIfWalledIn(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  /** @type {Set<string>} */
  const known = new Set();
  for (let dug = 0; dug < MAX_BREAKTHROUGHS && inHomestead(bot, feet(bot)); dug++) {
    const space = await closedSpace(ctx);
    if (!space || !isWalledByRock(bot, space)) return;
    for (const cell of space) known.add(String(cell));
    const isOpen = (/** @type {Vec3} */ cell) => !isSolid(bot, cell) && !isSolid(bot, cell.plus(UP));
    /** @type {Map<string, boolean>} as they were before the bot began to dig */
    const ends = new Map();
    const isEnd = (/** @type {Vec3} */ cell) => {
      const key = String(cell);
      if (!ends.has(key)) ends.set(key, !inHomestead(bot, cell) || (!known.has(key) && isOpen(cell)));
      return Boolean(ends.get(key));
    };
    if (!(await whileWalledIn(bot, () => travel(ctx, { heuristic: wayOut(bot).heuristic, isEnd })))) return;
  }
}

/** @type {(ctx: Context) => Promise<Vec3[] | undefined>} all that the bot can walk to, if none of it is outside */
async function closedSpace(ctx) {
  const { bot } = ctx;
  /** @type {Vec3[]} */
  const space = [];
  const isEnd = (/** @type {Vec3} */ { x, y, z }) => {
    space.push(new Vec3(x, y, z));
    return !inHomestead(bot, new Vec3(x, y, z));
  };
  const route = await planRoute(ctx, { heuristic: wayOut(bot).heuristic, isEnd }, new Set());
  return route.length ? undefined : space;
}

/** @type {(bot: Bot, space: Vec3[]) => boolean} a pit, a cave or a mineshaft, and not a house or a pen */
function isWalledByRock(bot, space) {
  const walls = space
    .flatMap((cell) => SIDES.map((side) => cell.plus(side).plus(UP)))
    .filter((cell) => isSolid(bot, cell));
  return 2 * walls.filter((cell) => ROCK.test(nameAt(bot, cell))).length > walls.length;
}

/** Deep under a homestead, goes aside to where it may dig all the way up. */
async function leaveFromUnder(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  await digOutIfWalledIn(ctx);
  const here = feet(bot);
  if (inNether(bot) || inHomestead(bot, here) || isClearToSky(bot, here)) return;
  const [aim] = exits(here, (cell) =>
    CORNERS.every(({ x, z }) => isClearToSky(bot, cell.offset(x * ELBOW_ROOM, 0, z * ELBOW_ROOM))),
  );
  if (aim)
    await travel(ctx, {
      heuristic: (cell) => digging(cell, aim),
      isEnd: (cell) => cell.xzDistanceTo(aim) < 2,
    });
}

/** @type {(bot: Bot, cell: Vec3) => boolean} */
function isClearToSky(bot, { x, y, z }) {
  for (let ground = groundAt(bot, x, z); ground > y; ground--)
    if (inHomestead(bot, new Vec3(x, ground, z))) return false;
  return true;
}

module.exports = { findRoom, leaveHomestead, digOutIfWalledIn, leaveFromUnder };
