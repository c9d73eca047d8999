// What a crafting grid makes. minecraft-data spells a recipe out once for each kind of plank or stone, where
// the game has one recipe with a tag, so the kinds that an item's recipes name are pooled again here.

const { data } = require('../blocks/blocks');
const { FAMILIES } = require('../tables/ingredients');

/** @typedef {{inShape?: (number | null)[][], ingredients?: number[], result: {id: number, count: number}}} Listed */
/** @typedef {(string | null)[][]} Rows */

/** @param {string} name */
const familyOf = (name) => Object.entries(FAMILIES).find(([, members]) => members.test(name))?.[0] ?? name;

/** Cuts away the empty rows and columns around a shape. @param {Rows} rows */
function trimmed(rows) {
  const ys = rows.flatMap((row, y) => (row.some(Boolean) ? [y] : []));
  const xs = rows.flatMap((row) => row.flatMap((name, x) => (name ? [x] : [])));
  return rows.slice(ys[0], Math.max(...ys) + 1).map((row) => row.slice(Math.min(...xs), Math.max(...xs) + 1));
}

/** @param {Rows} rows */
const shapeKey = (rows) =>
  trimmed(rows)
    .map((row) => row.map((name) => name && familyOf(name)).join())
    .join('/');

/** @param {string[]} names */
const heapKey = (names) => names.map(familyOf).sort().join('+');

/** Recipes by the families in their grid. @type {Map<string, {result: Stack, allowed: Set<string>}[]>} */
const recipes = new Map();

for (const variants of /** @type {Listed[][]} */ (Object.values(data.recipes))) {
  /** @type {Map<string, Set<string>>} */
  const pooled = new Map();
  for (const { inShape, ingredients = [], result } of variants) {
    const rows = (inShape ?? [ingredients]).map((row) => row.map((id) => (id ? data.items[id].name : null)));
    const names = rows.flat().filter((name) => name !== null);
    for (const key of inShape
      ? [rows, rows.map((row) => row.toReversed())].map(shapeKey)
      : [heapKey(names)]) {
      const allowed = pooled.get(key) ?? new Set();
      if (!pooled.has(key)) {
        const made = { name: data.items[result.id].name, count: result.count };
        recipes.set(key, [...(recipes.get(key) ?? []), { result: made, allowed }]);
        pooled.set(key, allowed);
      }
      for (const name of names) allowed.add(name);
    }
  }
}

/** @param {(Stack | null)[]} grid row by row @param {number} width @returns {Stack | null} */
function resultOf(grid, width) {
  const cells = grid.map((stack) => stack?.name ?? null);
  const names = cells.filter((name) => name !== null);
  const rows = Array.from({ length: width }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const candidates = [shapeKey(rows), heapKey(names)].flatMap((key) => recipes.get(key) ?? []);
  return candidates.find(({ allowed }) => names.every((name) => allowed.has(name)))?.result ?? null;
}

module.exports = { resultOf };
