// What `store`, `take` and `drop` share.

const { have } = require('./inventory');
const { open } = require('../blocks/stations');
const { nameAt } = require('../perception/terrain');
const { close, containerSlots, contentsOf, countIn, ownSlots, transfer } = require('./windows');

/** @typedef {Record<string, number>} Items how many of each; Infinity for all there are */

const CHEST = /^(chest|trapped_chest|barrel)$/;

/** @type {WeakMap<Items, Items>} */
const aims = new WeakMap();

/**
 * How many of each item the bot is to hold in the end. It is worked out once for each call from a skill, so an
 * action that is interrupted and begun again moves nothing twice.
 * @type {(ctx: Context, items: Items, sign: 1 | -1) => [string, number][]}
 */
function aimFor(ctx, items, sign) {
  const ends = Object.entries(items).map(([item, count]) => [
    item,
    Math.max(0, have(ctx, item) + sign * count),
  ]);
  const aim = aims.get(items) ?? Object.fromEntries(ends);
  aims.set(items, aim);
  return Object.entries(aim);
}

/**
 * Moves items between the bot and a chest, by default the nearest, until it holds as many as it aims to, or no more will go.
 * @type {(ctx: Context, aim: [string, number][], cell?: Vec3) => Promise<Items>} what the chest held
 */
async function exchange(ctx, aim, cell) {
  const { window } = await open(ctx, cell ? nameAt(ctx.bot, cell) : 'chest', cell);
  const [own, chest] = [ownSlots(window), containerSlots(window)];
  const held = contentsOf(window);
  try {
    for (const [item, count] of aim) {
      const worn = have(ctx, item) - countIn(ctx.bot.inventory, ownSlots(ctx.bot.inventory), item);
      const surplus = countIn(window, own, item) + worn - count;
      const [from, to] = surplus > 0 ? [own, chest] : [chest, own];
      await transfer(ctx, window, { item, count: Math.abs(surplus), from, to });
    }
  } finally {
    await close(ctx, window);
  }
  return held;
}

module.exports = { CHEST, aimFor, exchange };
