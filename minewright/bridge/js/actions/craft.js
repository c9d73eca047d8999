// mineflayer's own `craft` invents the result and can return with nothing made (mineflayer#3906), and it knows
// no mixed planks. This clicks the grid itself, and believes only the server.

const { planLoad } = require('../grid');
const { have } = require('../inventory');
const { planBatches } = require('../recipes');
const { open } = require('../stations');
const { confirmed } = require('../task');
const { LEFT, RIGHT, click, close, sync } = require('../windows');

/**
 * @typedef {import('../task').Task} Task
 * @typedef {import('prismarine-windows').Window} Window
 */

const RESULT = 0;
const MAX_COUNT = 36 * 64;

/** @type {(task: Task, item: string, count?: number) => Promise<void>} */
async function craft(task, item, count = 1) {
  const { bot } = task;
  if (count > MAX_COUNT) throw new Error(`an inventory cannot hold ${count} ${item}`);
  let failures = 0;
  while (have(task, item) < count) {
    const before = have(task, item);
    const { recipe } = planLoad(bot, bot.inventory, item, planBatches(task, item, count - before));
    const window = recipe.needsTable ? await openTable(task, item, count - before) : bot.inventory;
    try {
      // Chosen again, since the way to the table may have changed what is held.
      await craftLoad(
        task,
        window,
        item,
        planLoad(bot, window, item, planBatches(task, item, count - before)),
      );
    } catch (error) {
      if (task.signal.aborted || failures) throw error;
    } finally {
      await close(task, window);
    }
    if (have(task, item) > before) continue;
    if (++failures > 1) throw new Error(`the server did not make ${item} from these ingredients`);
  }
}

/** @type {(task: Task, item: string, wanted: number) => Promise<Window>} without building with an ingredient */
async function openTable(task, item, wanted) {
  const keep = { ...task.keep };
  const batches = planBatches(task, item, wanted);
  for (const name of batches.flatMap(({ items }) => items)) keep[name] = Infinity;
  return (await open({ ...task, keep }, 'crafting_table')).window;
}

/** @type {(task: Task, window: Window, item: string, load: import('../grid').Load) => Promise<void>} */
async function craftLoad(task, window, item, { times, sources, homes }) {
  const { bot } = task;
  const width = window === bot.inventory ? 2 : 3;
  for (const { slot, count, cells } of sources) {
    await click(task, slot, LEFT);
    for (const { row, column } of cells) await click(task, 1 + row * width + column, RIGHT);
    if (cells.length < count) await click(task, slot, LEFT);
  }
  for (let taken = 0; taken < times; taken++) {
    await sync(task, window);
    if (!(await confirmed(task, () => window.slots[RESULT]?.name === item, 2000))) return;
    await click(task, RESULT, LEFT);
  }
  for (const home of homes) await click(task, home, LEFT);
  // Before 1.17 a server says nothing of the ingredients that a click used up.
  if (!bot.supportFeature('stateIdUsed')) {
    for (let cell = 1; cell <= width * width; cell++) window.updateSlot(cell, /** @type {never} */ (null));
  }
}

/** @type {(task: Task, item: string, count?: number) => number} */
const seconds = (_task, _item, count = 1) => 180 + 10 * Math.max(count, 0);

module.exports = { craft, seconds };
