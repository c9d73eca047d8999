const { aimFor } = require('../inventory/chests');
const { hasRoomFor, have } = require('../inventory/inventory');
const { chestsToSearch, visitChests } = require('../inventory/stores');

/** @type {(ctx: Context, items: import('../inventory/chests').Items) => Promise<void>} */
async function take(ctx, items) {
  const aim = aimFor(ctx, items, 1);
  const unmet = () => aim.filter(([item, count]) => have(ctx, item) < count && hasRoomFor(ctx.bot, item));
  const wanted = () => unmet().map(([item]) => item);
  await visitChests(ctx, () => chestsToSearch(ctx, wanted()), unmet);
  for (const [item, count] of aim) {
    const short = count === Infinity ? Number(!have(ctx, item)) : count - have(ctx, item);
    if (short <= 0) continue;
    throw new Error(
      hasRoomFor(ctx.bot, item)
        ? `the chest is ${short} ${item} short`
        : `the inventory has no room for ${item}`,
    );
  }
}

module.exports = { take, seconds: () => 1200 };
