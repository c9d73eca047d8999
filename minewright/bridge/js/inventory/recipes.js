// Choosing recipes from what the bot holds.

const { holdings } = require('./inventory');
const { Lack } = require('../runtime/lack');

/**
 * @typedef {{ row?: number, column?: number, accepts: string[] }} Cell without a place in a shapeless recipe
 * @typedef {{ cells: Cell[], makes: number, needsTable: boolean }} Recipe
 * @typedef {{ recipe: Recipe, items: string[] }} Batch with the item for each of the recipe's cells
 * @typedef {number | null | { id: number }} Ingredient
 * @typedef {{ inShape?: Ingredient[][], ingredients?: Ingredient[], result: { count: number } }} Listed
 */

const WOODEN_PARTS = ['planks', 'slab', 'log|wood|stem|hyphae'];
const DYED = /_(wool|carpet|bed)$/;
const STONES = ['cobblestone', 'cobbled_deepslate', 'blackstone'];

/** @type {(registry: Registry, item: string) => Recipe[]} */
function recipesFor(registry, item) {
  const listed = /** @type {Listed[]} */ (registry.recipes[registry.itemsByName[item].id] ?? []);
  const nameOf = (/** @type {Ingredient} */ entry) => registry.items[Object(entry).id ?? entry]?.name;
  const shapeOf = (/** @type {Ingredient[][]} */ rows = []) => String(rows.map((row) => row.map(Boolean)));
  return listed.map(({ inShape = [], ingredients = [], result }) => {
    // A cell that takes any of several things, such as the kinds of sandstone, is listed once for each.
    // One that makes another number is another recipe, as sticks from bamboo are.
    const twins = listed.filter(
      (other) => shapeOf(other.inShape) === shapeOf(inShape) && other.result.count === result.count,
    );
    const acceptedAt = (/** @type {{ row?: number, column?: number }} */ { row = -1, column = -1 }) =>
      twins.flatMap((twin) => nameOf(twin.inShape?.[row]?.[column] ?? -1) ?? []);
    const shaped = inShape.flatMap((entries, row) =>
      entries.map((entry, column) => ({ row, column, entry })),
    );
    const cells = [...shaped, ...ingredients.map((entry) => ({ entry }))]
      .filter(({ entry }) => entry !== null && nameOf(entry))
      .map(({ entry, ...place }) => ({
        ...place,
        accepts: [...new Set([...alternatives(registry, item, nameOf(entry)), ...acceptedAt(place)])],
      }));
    const needsTable = cells.length > 4 || shaped.some(({ row, column }) => row > 1 || column > 1);
    return { cells, makes: result.count, needsTable };
  });
}

/** The data lists one wood, stone or colour to a recipe, and in some versions only oak. The game takes a mix. */
function alternatives(
  /** @type {Registry} */ registry,
  /** @type {string} */ item,
  /** @type {string} */ listed,
) {
  const named = (/** @type {RegExp} */ pattern) =>
    Object.keys(registry.itemsByName).filter((name) => pattern.test(name));
  if (item.endsWith('_planks')) {
    return named(new RegExp(`^(stripped_)?${item.replace('_planks', '')}_(log|wood|stem|hyphae|block)$`));
  }
  // Before 1.20 only white things take a dye. From 1.20.5 the data lists just one of the other colours.
  const kind = item.match(DYED)?.[1];
  if (kind && listed.endsWith(`_${kind}`) && !listed.startsWith('white_')) {
    const colours = named(/_dye$/).map((dye) => dye.replace(/dye$/, kind));
    return colours.filter((name) => name !== item);
  }
  const woods = named(/_planks$/).map((planks) => planks.replace('_planks', ''));
  for (const part of WOODEN_PARTS) {
    const family = new RegExp(`^(?:stripped_)?(${woods.join('|')})_(?:${part})$`);
    const wood = listed.match(family)?.[1];
    if (wood && !item.replace('stripped_', '').startsWith(`${wood}_`)) return named(family);
  }
  const takesAnyStone = /^(stone_(pickaxe|axe|shovel|hoe|sword)|furnace|brewing_stand)$/.test(item);
  return takesAnyStone && STONES.includes(listed)
    ? STONES.filter((name) => name in registry.itemsByName)
    : [listed];
}

/**
 * Fills each cell with the ingredient that is least missed.
 * @param {Recipe} recipe
 * @param {Record<string, number>} stock
 * @param {(item: string, left: number) => number} regret at using one of the item when this many are left
 */
function fill({ cells }, stock, regret) {
  const left = { ...stock };
  /** @type {{ items: string[], missing: string[], regret: number }} */
  const filled = { items: [], missing: [], regret: 0 };
  for (const { accepts } of cells) {
    const held = accepts.filter((name) => left[name] > 0);
    const [item] = held.sort((a, b) => regret(a, left[a]) - regret(b, left[b]));
    if (item) filled.regret += regret(item, left[item]--);
    if (item) filled.items.push(item);
    else filled.missing.push(label(accepts));
  }
  return filled;
}

/** @param {string[]} accepts */
function label(accepts) {
  const part = accepts.includes('oak_log') ? 'log' : accepts[0].split('_').at(-1);
  if (accepts.includes(`oak_${part}`) && accepts.includes(`birch_${part}`)) return `${part} of any wood`;
  if (DYED.test(accepts[0]) && accepts.length > 1) return `${part} of another colour`;
  return accepts.find((name) => !name.startsWith('stripped_')) ?? accepts[0];
}

/**
 * The batches that make `wanted` more of the item: from what the plan set aside for it, then from what the plan
 * can spare, and only then from what it needs later.
 * @param {Context} ctx
 * @param {string} item
 * @param {number} wanted
 * @throws with all that is missing, before anything is spent
 */
function planBatches({ bot, keep, spend }, item, wanted) {
  const recipes = recipesFor(bot.registry, item);
  if (!recipes.length) throw new Error(`${item} has no crafting recipe; it is mined, smelted or dropped`);
  const stock = holdings(bot);
  /** @type {(name: string, left: number) => number} */
  const regret = (name, left) => (left <= (keep[name] ?? 0) - (spend[name] ?? 0) ? 2 : spend[name] ? 0 : 1);
  /** @type {Batch[]} */
  const batches = [];
  /** @type {Map<string, number>} */
  const lacking = new Map();
  for (let made = 0; made < wanted; ) {
    const options = recipes.map((recipe) => ({ recipe, ...fill(recipe, stock, regret) }));
    const shortage = (/** @type {(typeof options)[number]} */ option) =>
      (option.missing.length * 1000 + option.regret) / option.recipe.makes;
    const best = options.reduce((a, b) => (shortage(b) < shortage(a) ? b : a));
    for (const name of best.items) stock[name]--;
    for (const name of best.missing) lacking.set(name, (lacking.get(name) ?? 0) + 1);
    batches.push(best);
    made += best.recipe.makes;
  }
  if (!lacking.size) return batches;
  const list = [...lacking].map(([name, count]) => `${count} more ${name}`).join(' and ');
  throw new Lack(`${wanted} more ${item} needs ${list}; get that first`);
}

module.exports = { planBatches };
