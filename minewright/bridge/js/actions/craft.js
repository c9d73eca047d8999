// mineflayer's own `craft` invents the result and can return with nothing made (mineflayer#3906), and it knows
// no mixed planks. This clicks the grid itself, and believes only the server.

const { planLoad } = require('../inventory/grid');
const { have } = require('../inventory/inventory');
const { planBatches } = require('../inventory/recipes');
const { open } = require('../blocks/stations');
const { confirmed } = require('../runtime/context');
const { LEFT, RIGHT, click, close, sync } = require('../inventory/windows');
const { placeOwn } = require('./place');

/** @typedef {import('prismarine-windows').Window} Window */

const RESULT = 0;
const MAX_COUNT = 36 * 64;

/** @type {(ctx: Context, item: string, count?: number) => Promise<void>} */
async function craft(ctx, item, count = 1) {
  const { bot } = ctx;
  if (count > MAX_COUNT) throw new Error(`an inventory cannot hold ${count} ${item}`);
  let failures = 0;
  while (have(ctx, item) < count) {
    const before = have(ctx, item);
    const { recipe } = planLoad(bot, bot.inventory, item, planBatches(ctx, item, count - before));
    const window = recipe.needsTable ? await openTable(ctx, item, count - before) : bot.inventory;
    try {
      // Chosen again, since the way to the table may have changed what is held.
      await craftLoad(ctx, window, item, planLoad(bot, window, item, planBatches(ctx, item, count - before)));
    } catch (error) {
      if (ctx.signal.aborted || failures) throw error;
    } finally {
      await close(ctx, window);
    }
    if (have(ctx, item) > before) continue;
    if (++failures > 1) throw new Error(`the server did not make ${item} from these ingredients`);
  }
}

/** @type {(ctx: Context, item: string, wanted: number) => Promise<Window>} without building with an ingredient */
async function openTable(ctx, item, wanted) {
  const keep = { ...ctx.keep };
  const batches = planBatches(ctx, item, wanted);
  for (const name of batches.flatMap(({ items }) => items)) keep[name] = Infinity;
  await placeOwn({ ...ctx, keep }, 'crafting_table');
  return (await open({ ...ctx, keep }, 'crafting_table')).window;
}

/** @type {(ctx: Context, window: Window, item: string, load: import('../inventory/grid').Load) => Promise<void>} */
async function craftLoad(ctx, window, item, { times, sources, homes }) {
  const { bot } = ctx;
  const width = window === bot.inventory ? 2 : 3;
  for (const { slot, count, cells } of sources) {
    await click(ctx, slot, LEFT);
    for (const { row, column } of cells) await click(ctx, 1 + row * width + column, RIGHT);
    if (cells.length < count) await click(ctx, slot, LEFT);
  }
  for (let taken = 0; taken < times; taken++) {
    await sync(ctx, window);
    if (!(await confirmed(ctx, () => window.slots[RESULT]?.name === item, 2000))) return;
    await click(ctx, RESULT, LEFT);
  }
  for (const home of homes) await click(ctx, home, LEFT);
  // Before 1.17 a server says nothing of the ingredients that a click used up.
  if (!bot.supportFeature('stateIdUsed')) {
    for (let cell = 1; cell <= width * width; cell++) window.updateSlot(cell, /** @type {never} */ (null));
  }
}

/** @type {(ctx: Context, item: string, count?: number) => number} */
const seconds = (_task, _item, count = 1) => 180 + 10 * Math.max(count, 0);

module.exports = { craft, seconds };
