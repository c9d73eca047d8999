// A player cannot help picking up what it passes, so this throws back what was somebody else's.

const { isDeepStrictEqual } = require('node:util');
const { owed, whileReturning } = require('../manners/belongings');
const { ticks } = require('../runtime/context');
const { aimAway, canThrow } = require('../inventory/throwing');
const { LEFT, RIGHT, THROW, click, sync, uninterrupted } = require('../inventory/windows');

/** @typedef {import('prismarine-item').Item & { components?: unknown }} Item */

/** @type {(a: Item, b: Item) => boolean} so that it does not hand back its own sword for an enchanted one */
const isAlike = (a, b) => isDeepStrictEqual([a.nbt, a.components], [b.nbt, b.components]);

/** @type {(ctx: Context, item: Item) => Promise<void>} */
async function throwBack(ctx, item) {
  const stacks = ctx.bot.inventory
    .items()
    .filter(({ name }) => name === item.name)
    .sort((a, b) => Number(isAlike(b, item)) - Number(isAlike(a, item)))
    .map(({ slot, count }) => ({ slot, count }));
  let left = item.count;
  for (const { slot, count } of stacks) {
    // The right button throws the whole stack, and the left one item.
    if (left >= count) await click(ctx, slot, RIGHT, THROW);
    else for (let one = 0; one < left; one++) await click(ctx, slot, LEFT, THROW);
    left -= count;
  }
  await sync(ctx, ctx.bot.inventory);
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'put back what it picked up',
  every: 2,
  seconds: 60,
  rest: 10,
  needed: ({ bot }) => owed(bot).length && !bot.currentWindow && canThrow(bot),
  async act(ctx) {
    const { bot } = ctx;
    const { yaw } = bot.entity;
    await aimAway(ctx);
    await sync(ctx, bot.inventory);
    const items = owed(bot).splice(0);
    await whileReturning(bot, async () => {
      for (const item of items) await throwBack(uninterrupted(ctx), item);
      await ticks(uninterrupted(ctx), 2);
    });
    bot.look(yaw, 0, true);
    return `put back somebody's ${items.map(({ name, count }) => `${count} ${name}`).join(', ')}`;
  },
};
