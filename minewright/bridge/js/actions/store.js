const { aimFor } = require('../inventory/chests');
const { have } = require('../inventory/inventory');
const { chestsToFill, visitChests } = require('../inventory/stores');

/** @type {(ctx: Context, items: import('../inventory/chests').Items) => Promise<void>} */
async function store(ctx, items) {
  const aim = aimFor(ctx, items, -1);
  const unmet = () => aim.filter(([item, count]) => have(ctx, item) > count);
  await visitChests(ctx, () => chestsToFill(ctx), unmet);
  const left = unmet().map(([item]) => item);
  if (left.length) throw new Error(`${left.join(', ')} did not all go in; place another chest if it is full`);
}

module.exports = { store, seconds: () => 1200 };
