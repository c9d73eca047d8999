// Which stacks go into a crafting grid, and where the result goes. It is all worked out before the first click,
// as what mineflayer holds to be in a slot flickers while the server's answers come in.

const { ownSlots } = require('./windows');

/**
 * @typedef {import('prismarine-windows').Window} Window
 * @typedef {import('./recipes').Batch} Batch
 * @typedef {{ name: string, slot: number, count: number, cells: { row: number, column: number }[] }} Source
 * @typedef {object} Load
 * @property {Batch['recipe']} recipe
 * @property {number} times how many batches lie in the grid at once
 * @property {Source[]} sources each with a cell for every item that it gives
 * @property {number[]} homes the slots that take the result
 */

/** @type {(window: Window, batch: Batch, times: number, width: number) => Source[]} small stacks first, to free their slots */
function sourcesFor(window, { recipe, items }, times, width) {
  /** @type {Source[]} */
  const sources = window.items().map(({ name, slot, count }) => ({ name, slot, count, cells: [] }));
  sources.sort((a, b) => a.count - b.count);
  for (const [index, { row = Math.floor(index / width), column = index % width }] of recipe.cells.entries()) {
    for (let layer = 0; layer < times; layer++) {
      const source = sources.find(({ name, count, cells }) => name === items[index] && cells.length < count);
      source?.cells.push({ row, column });
    }
  }
  return sources.filter(({ cells }) => cells.length);
}

/**
 * One batch or, in a full inventory, as many at once as use up a stack and so make room for the result.
 * @type {(bot: Bot, window: Window, item: string, batches: Batch[]) => Load}
 */
function planLoad(bot, window, item, batches) {
  const { itemsByName } = bot.registry;
  const [{ recipe, items }] = batches;
  const { stackSize } = itemsByName[item];
  const most = Math.min(stackSize / recipe.makes, ...items.map((name) => itemsByName[name].stackSize));
  for (let times = 1; times <= most && String(batches[times - 1]?.items) === String(items); times++) {
    const sources = sourcesFor(window, batches[0], times, window === bot.inventory ? 2 : 3);
    const freed = sources.filter(({ count, cells }) => cells.length === count).map(({ slot }) => slot);
    const piles = window.items().filter(({ name, count }) => name === item && count < stackSize);
    const empty = [...ownSlots(window).filter((slot) => !window.slots[slot]), ...freed];
    const homes = [];
    let left = times * recipe.makes;
    for (const { slot, count } of [...piles, ...empty.map((slot) => ({ slot, count: 0 }))]) {
      homes.push(slot);
      left -= stackSize - count;
      if (left <= 0) return { recipe, times, sources, homes };
    }
  }
  throw new Error(`the inventory has no room for ${item}`);
}

module.exports = { planLoad };
