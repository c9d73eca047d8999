// Swimming to the nearest air or to the open sky, and digging up to it through ice or when there is no way.

const { dig } = require('../blocks/dig');
const { allows } = require('../manners/protection');
const { FACES, UP, centre, feet, groundAt, isSolid, nameAt } = require('../perception/terrain');
const { isWater, submerged } = require('../perception/water');
const { eachTick, standStill } = require('../runtime/context');
const { SNEAK_SINK, digsOnReserve } = require('./breath');
const { findWay, isClear, stride } = require('./footwork');

/** @typedef {(bot: Bot, barred: Set<string>) => ReturnType<typeof findWay>} Plan */

/** In seconds, for one block. A current may pin the bot against a corner. */
const PATIENCE = 3;
/** In strokes. Open water that is further off takes longer to reach than ice does to dig. */
const NEAR = 12;
const EFFORT = { effort: 400, haste: 0.3 };

/** @type {(bot: Bot, from: Vec3, barred: Set<string>) => Vec3[]} */
const strokes = (bot, from, barred) =>
  FACES.map((face) => from.plus(face)).filter(
    (cell) => !barred.has(String(cell)) && isClear(bot, cell) && isClear(bot, cell.plus(UP)),
  );

/** @type {(bot: Bot, cell: Vec3) => number} a price that falls with height, and never to nothing */
const lowness = (bot, cell) => bot.entity.position.y + 64 - cell.y;

/** @type {WeakMap<Bot, Vec3>} */
const lastBreathedAt = new WeakMap();

/** @param {Bot} bot */
function noteBreath(bot) {
  if (!submerged(bot)) lastBreathedAt.set(bot, feet(bot));
}

/** @type {(bot: Bot, cell: Vec3) => boolean} for a swimmer: ice with air over it, and soon dug */
function isUnderThinIce(bot, cell) {
  const roof = cell.offset(0, 2, 0);
  const isThin = nameAt(bot, roof) === 'ice' && isClear(bot, roof.plus(UP)) && !isWater(bot, roof.plus(UP));
  return isThin && isWater(bot, cell.plus(UP)) && allows(bot, 'dig', roof) && digsOnReserve(bot, roof);
}

/** @type {(bot: Bot, barred: Set<string>, farFromAir: (cell: Vec3) => number) => ReturnType<typeof findWay>} */
function search(bot, barred, farFromAir) {
  const price = (/** @type {Vec3} */ cell) =>
    isWater(bot, cell.plus(UP)) ? Math.max(1, farFromAir(cell)) : 0;
  return findWay(bot, price, { ...EFFORT, moves: (_, from) => strokes(bot, from, barred) });
}

/** A flooded cave has no air at its top, or only far off, so there the way is back. @type {Plan} */
function wayToAir(bot, barred) {
  if (isUnderThinIce(bot, feet(bot))) return wayToSky(bot, barred);
  const up = search(bot, barred, (cell) => lowness(bot, cell));
  const before = lastBreathedAt.get(bot);
  const back = before && search(bot, barred, (cell) => 2 * cell.manhattanDistanceTo(before));
  return back?.cost === 0 && (up.cost > 0 || back.cells.length < up.cells.length) ? back : up;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isUnderSky = (bot, { x, y, z }) => groundAt(bot, x, z) < y + 2;

/** Past any pocket of air, in which there is nothing to swim up. @type {Plan} */
function wayToSky(bot, barred) {
  /** @type {(bot: Bot, from: Vec3) => Vec3[]} */
  const moves = (_, from) =>
    strokes(bot, from, barred).filter((cell) => cell.y <= from.y || isWater(bot, from));
  const wayTo = (/** @type {(cell: Vec3) => boolean} */ isEnd) =>
    findWay(bot, (cell) => (isEnd(cell) ? 0 : lowness(bot, cell)), { ...EFFORT, moves });
  const open = wayTo((cell) => isWater(bot, cell) && !isWater(bot, cell.plus(UP)) && isUnderSky(bot, cell));
  if (!open.cost && open.cells.length <= NEAR) return open;
  const ice = wayTo((cell) => isUnderThinIce(bot, cell));
  return ice.cost ? open : ice;
}

/** @type {(ctx: Context, way: Vec3[], isThere: () => boolean) => Promise<void>} for a second at most */
function swim(ctx, way, isThere) {
  const { bot } = ctx;
  return eachTick(ctx, (tick) => {
    const { position } = bot.entity;
    const passed = (/** @type {Vec3} */ cell) =>
      centre(cell).xzDistanceTo(position) < 0.3 && Math.abs(position.y - cell.y - 0.1) < 0.5;
    way.splice(0, Math.min(way.findLastIndex(passed) + 1, way.length - 1));
    // Rising before it is under the last cell, it would not fit through a low opening.
    const isUnderAir = way.length === 1 && centre(way[0]).xzDistanceTo(position) < 0.3;
    stride(bot, way[0], undefined, isUnderAir || position.y < way[0].y + 0.1);
    const sinks = !isUnderAir && position.y > way[0].y + 0.5;
    bot.setControlState('sneak', sinks);
    if (sinks) bot.entity.velocity.y -= SNEAK_SINK;
    return isThere() || tick > 20;
  });
}

/** @type {(ctx: Context, plan: Plan, isThere: () => boolean) => Promise<void>} */
async function swimBy(ctx, plan, isThere) {
  const { bot } = ctx;
  /** @type {Set<string>} */
  const barred = new Set();
  for (let stalled = 0; !isThere(); ) {
    const from = feet(bot);
    const { cells, cost } = plan(bot, barred);
    const next = cells.at(1);
    // A slow way is better than none.
    if (cost) barred.clear();
    const roof = cells[0].offset(0, 2, 0);
    if (cells.length === 1 && (cost ? isSolid(bot, roof) : isUnderThinIce(bot, cells[0]))) {
      // With the keys of its last stroke still held, it would shoot out of the hole and run on.
      standStill(bot);
      await dig(ctx, roof);
    } else await swim(ctx, cells, isThere);
    stalled = feet(bot).equals(from) ? stalled + 1 : 0;
    if (stalled < PATIENCE || !next) continue;
    barred.add(String(next));
    stalled = 0;
  }
  bot.clearControlStates();
}

/** @type {(ctx: Context) => Promise<void>} */
const swimToAir = (ctx) => swimBy(ctx, wayToAir, () => !submerged(ctx.bot));

/** @type {(ctx: Context) => Promise<boolean>} whether the water led there */
async function swimToSky(ctx) {
  const { bot } = ctx;
  const isOut = () => !submerged(bot) && isUnderSky(bot, feet(bot));
  if (isOut() || wayToSky(bot, new Set()).cost > 0) return false;
  await swimBy(ctx, wayToSky, isOut);
  return true;
}

module.exports = { noteBreath, swimToAir, swimToSky };
