// A player cannot help picking up what it passes, so this throws back what was somebody else's.

const { isDeepStrictEqual } = require('node:util');
const { owed, whileReturning } = require('../manners/belongings');
const { ticks } = require('../runtime/context');
const { aimAway, canThrow, throwOut } = require('../inventory/throwing');
const { sync, uninterrupted } = require('../inventory/windows');

/** @typedef {import('prismarine-item').Item & { components?: unknown }} Item */

/** @type {(a: Item, b: Item) => boolean} so that it does not hand back its own sword for an enchanted one */
const isAlike = (a, b) => isDeepStrictEqual([a.nbt, a.components], [b.nbt, b.components]);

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
      for (const item of items)
        await throwOut(uninterrupted(ctx), item.name, item.count, (stack) => isAlike(stack, item));
      await ticks(uninterrupted(ctx), 2);
    });
    bot.look(yaw, 0, true);
    return `put back somebody's ${items.map(({ name, count }) => `${count} ${name}`).join(', ')}`;
  },
};
