// What blocks drop. The data's chances are unusable, and before 1.17 a block's own `drops` lists what only
// silk touch gives, so this reads the names in its loot table.

const BY_CHANCE = /leaves$|^(short_|tall_)?(sea)?grass$|fern$|vines?$|^dead_bush$/;

/** @type {(registry: Registry, block: string) => string[]} the items of which it is sure to drop one */
function dropsOf(registry, block) {
  const loot = BY_CHANCE.test(block) ? [] : (registry.blockLoot[block]?.drops ?? []);
  return loot.filter(({ silkTouch }) => !silkTouch).map(({ item }) => item);
}

/** @type {(registry: Registry, block: string) => boolean} whether Silk Touch takes the place of its usual drop */
const silkChanges = (registry, block) =>
  Boolean(registry.blockLoot[block]?.drops.some(({ silkTouch }) => silkTouch)) &&
  dropsOf(registry, block).length > 0;

/** @type {(registry: Registry, item: string) => string[]} a few other blocks that drop the item */
const droppers = (registry, item) =>
  Object.keys(registry.blocksByName)
    .filter((block) => block !== item && dropsOf(registry, block).includes(item))
    .slice(0, 3);

module.exports = { dropsOf, droppers, silkChanges };
