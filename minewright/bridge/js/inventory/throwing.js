// Throwing things, and where to throw them so that the bot does not pick them up again.

const { dig, mayClear } = require('../blocks/dig');
const { answered, ticks } = require('../runtime/context');
const { SIDES, UP, centre, eyes, feet, isSolid } = require('../perception/terrain');
const { steer } = require('../movement/walk');
const { LEFT, RIGHT, THROW, click, sync } = require('./windows');

/** @typedef {import('prismarine-item').Item} Item */

/** At one a tick, most of a stack would take three seconds. */
const CLICKS_PER_TICK = 6;

/** The lines at eye level that are open, and one that could be dug open. Those behind the yaw come first. */
function lanes(/** @type {Bot} */ bot, yaw = bot.entity.yaw) {
  const behind = (/** @type {Vec3} */ { x, z }) => x * Math.sin(yaw) + z * Math.cos(yaw);
  const lines = SIDES.toSorted((a, b) => behind(b) - behind(a)).map((side) =>
    [1, 2].map((far) => feet(bot).plus(UP).plus(side.scaled(far))),
  );
  const solid = (/** @type {Vec3} */ cell) => isSolid(bot, cell);
  const open = lines.filter((line) => !line.some(solid));
  const slot = lines.find((line) => line.every((cell) => solid(cell) && mayClear(bot, cell)));
  return { lines, open, slot };
}

/** @param {Bot} bot */
function canThrow(bot) {
  const { open, slot } = lanes(bot);
  return open.length > 0 || Boolean(slot);
}

/**
 * Faces where a throw will not be picked up again: back along open ground or, between walls, into a slot that
 * it digs at eye level. That is out of reach from the tunnel, and from the shaft too.
 * @param {Context} ctx
 */
async function aimAway(ctx) {
  const { bot } = ctx;
  const { yaw } = bot.entity;
  await steer(ctx, [feet(bot)]);
  const { lines, open, slot } = lanes(bot, yaw);
  const line = (open.length < 3 && slot) || open[0] || lines[0];
  if (line === slot) for (const cell of line) await dig(ctx, cell);
  const { x, z } = centre(line[1]).minus(eyes(bot));
  await bot.look(Math.atan2(-x, -z), line === slot ? 0.15 : 0.5, true);
  // The server hears of the turn with the next tick.
  await ticks(ctx, 2);
}

/**
 * Throws items the way that the bot faces. What it wears goes last.
 * @param {Context} ctx
 * @param {string} item
 * @param {number} count
 * @param {(stack: Item) => boolean} [goesFirst]
 */
async function throwOut(
  ctx,
  item,
  count,
  goesFirst = (stack) => stack.slot >= ctx.bot.inventory.inventoryStart,
) {
  const stacks = ctx.bot.inventory.slots
    .flatMap((stack) => (stack?.name === item ? [stack] : []))
    .sort((a, b) => Number(goesFirst(b)) - Number(goesFirst(a)))
    .map(({ slot, count }) => ({ slot, count }));
  let left = count;
  for (const stack of stacks) {
    // The right button throws the whole stack, and the left one item.
    if (left >= stack.count) await click(ctx, stack.slot, RIGHT, THROW);
    else await throwSingly(ctx, stack.slot, left);
    left -= stack.count;
  }
  await sync(ctx, ctx.bot.inventory);
}

/** @type {(ctx: Context, slot: number, count: number) => Promise<void>} */
async function throwSingly(ctx, slot, count) {
  const throwSome = async (/** @type {number} */ some) => {
    for (let one = 0; one < some; one++) await ctx.bot.clickWindow(slot, LEFT, THROW);
  };
  for (let left = count; left > 0; left -= CLICKS_PER_TICK) {
    ctx.signal.throwIfAborted();
    await answered(ctx, throwSome(Math.min(left, CLICKS_PER_TICK)));
  }
}

module.exports = { aimAway, canThrow, throwOut };
