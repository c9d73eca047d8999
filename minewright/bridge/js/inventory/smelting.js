// What a furnace makes, and what it burns.

const { wood, smelting, fuels, smeltTicks } = require('../../../game/facts.json');

const whole = (/** @type {string} */ pattern) => new RegExp(`^(?:${pattern.replaceAll('WOOD', wood)})$`);

/** @type {(registry: Registry, item: string) => string[]} what smelts into the item, raw metal before its ore */
function inputsOf(registry, item) {
  const row = smelting.find(({ makes }) => whole(makes).test(item));
  const pattern = row && whole(item.replace(whole(row.makes), row.of));
  const inputs = Object.keys(registry.itemsByName).filter((name) => pattern?.test(name));
  return inputs.sort((a, b) => Number(b.startsWith('raw_')) - Number(a.startsWith('raw_')));
}

/** @type {(item: string) => number} its place among the fuels, which are in the order best spent, or -1 */
const fuelRank = (item) => fuels.findIndex(({ names }) => whole(names).test(item));

/** @type {(item: string) => number} 0 if it does not burn */
const burnTicks = (item) => fuels[fuelRank(item)]?.ticks ?? 0;

/** @type {(item: string) => boolean} whether it may be burnt without being named: a tool or a bucket is not */
const isFirewood = (item) => burnTicks(item) > 0 && !/^(wooden|lava|blaze)_/.test(item);

module.exports = { TICKS_PER_ITEM: smeltTicks, inputsOf, fuelRank, burnTicks, isFirewood };
