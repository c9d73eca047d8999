// Swimming to the nearest air, and digging up to it when there is no way.

const { dig } = require('../blocks/dig');
const { FACES, UP, centre, feet, isSolid } = require('../perception/terrain');
const { isWater, submerged } = require('../perception/water');
const { eachTick } = require('../runtime/context');
const { SNEAK_SINK } = require('./breath');
const { findWay, isClear, stride } = require('./footwork');

/** In seconds, for one block. A current may pin the bot against a corner. */
const PATIENCE = 3;

/** @type {(bot: Bot, from: Vec3) => Vec3[]} */
const strokes = (bot, from) =>
  FACES.map((face) => from.plus(face)).filter((cell) => isClear(bot, cell) && isClear(bot, cell.plus(UP)));

/** @type {WeakMap<Bot, Vec3>} */
const lastBreathedAt = new WeakMap();

/** @param {Bot} bot */
function noteBreath(bot) {
  if (!submerged(bot)) lastBreathedAt.set(bot, feet(bot));
}

/** @type {(bot: Bot, barred: Set<string>, farFromAir: (cell: Vec3) => number) => ReturnType<typeof findWay>} */
function search(bot, barred, farFromAir) {
  const price = (/** @type {Vec3} */ cell) =>
    isWater(bot, cell.plus(UP)) ? Math.max(1, farFromAir(cell)) : 0;
  /** @type {typeof strokes} */
  const moves = (_, from) => strokes(bot, from).filter((cell) => !barred.has(String(cell)));
  return findWay(bot, price, { effort: 400, haste: 0.3, moves });
}

/** A flooded cave has no air at its top, or only far off, so there the way is back. @param {Bot} bot @param {Set<string>} barred */
function wayToAir(bot, barred) {
  const top = bot.entity.position.y + 64;
  const up = search(bot, barred, (cell) => top - cell.y);
  const before = lastBreathedAt.get(bot);
  const back = before && search(bot, barred, (cell) => 2 * cell.manhattanDistanceTo(before));
  return back?.cost === 0 && (up.cost > 0 || back.cells.length < up.cells.length) ? back : up;
}

/** @type {(ctx: Context, way: Vec3[]) => Promise<void>} for a second, or until it breathes */
function swim(ctx, way) {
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
    return !submerged(bot) || tick > 20;
  });
}

/** @param {Context} ctx */
async function swimToAir(ctx) {
  const { bot } = ctx;
  /** @type {Set<string>} */
  const barred = new Set();
  for (let stalled = 0; submerged(bot); ) {
    const from = feet(bot);
    const { cells, cost } = wayToAir(bot, barred);
    const next = cells.at(1);
    // A slow way is better than none.
    if (cost) barred.clear();
    const roof = cells[0].offset(0, 2, 0);
    if (cost && cells.length === 1 && isSolid(bot, roof)) await dig(ctx, roof);
    else await swim(ctx, cells);
    stalled = feet(bot).equals(from) ? stalled + 1 : 0;
    if (stalled < PATIENCE || !next) continue;
    barred.add(String(next));
    stalled = 0;
  }
  bot.clearControlStates();
}

module.exports = { noteBreath, swimToAir };
