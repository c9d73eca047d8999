// Moving items about in a window. mineflayer guesses at the outcome of each click, so whoever needs to know
// what a window holds has the server send it again.

const { answered } = require('../runtime/context');

/** @typedef {import('prismarine-windows').Window} Window */

const [LEFT, RIGHT] = [0, 1];
const [PLAIN, SHIFT, THROW] = [0, 1, 4];
const TIDYING_MS = 5000;

/** @type {(ctx: Context) => Context} for a short job that must not be left half done when the ctx is cancelled */
const uninterrupted = (ctx) => ({ ...ctx, signal: AbortSignal.timeout(TIDYING_MS) });

/** @type {(ctx: Context, slot: number, button: number, mode?: number) => Promise<void>} */
function click(ctx, slot, button, mode = PLAIN) {
  ctx.signal.throwIfAborted();
  return answered(ctx, ctx.bot.clickWindow(slot, button, mode));
}

/** @type {(ctx: Context, window: Window) => Promise<void>} has the server send the whole window */
function sync(ctx, window) {
  const bot = /** @type {{ _syncWindow(window: Window): Promise<void> }} */ (
    /** @type {unknown} */ (ctx.bot)
  );
  return answered(ctx, bot._syncWindow(window));
}

/** The server hands back what is on the cursor or in a grid, and the inventory is right for whoever looks next. */
async function close(/** @type {Context} */ ctx, /** @type {Window} */ window) {
  const tidying = uninterrupted(ctx);
  await answered(tidying, Promise.resolve(ctx.bot.closeWindow(window)));
  await sync(tidying, ctx.bot.inventory);
}

/** @type {(start: number, end: number) => number[]} */
const range = (start, end) => Array.from({ length: end - start }, (_, index) => start + index);

/** @type {(window: Window) => number[]} the slots of the bot's own inventory */
const ownSlots = (window) => range(window.inventoryStart, window.inventoryEnd);

/** @type {(window: Window) => number[]} the slots of the chest or station */
const containerSlots = (window) => range(0, window.inventoryStart);

/** @type {(window: Window, slots: number[], item: string) => number} */
const countIn = (window, slots, item) =>
  slots
    .map((slot) => window.slots[slot])
    .reduce((sum, stack) => sum + (stack?.name === item ? stack.count : 0), 0);

/**
 * Moves up to `count` of the item, as far as there is room.
 * @param {Context} ctx
 * @param {Window} window
 * @param {{ item: string, count: number, from: number[], to: number[] }} move
 */
async function transfer(ctx, window, { item, count, from, to }) {
  const { stackSize } = ctx.bot.registry.itemsByName[item];
  // All worked out first: what mineflayer holds to be in a slot flickers while the server's answers come in.
  const stock = (/** @type {number} */ slot) => ({ slot, count: countIn(window, [slot], item) });
  const sources = from.map(stock).filter((source) => source.count);
  const targets = to.map(stock).filter((target) => target.count || !window.slots[target.slot]);
  targets.sort((a, b) => b.count - a.count);
  let left = count;
  for (const source of sources) {
    if (left <= 0 || targets.every((target) => target.count === stackSize)) break;
    await click(ctx, source.slot, LEFT);
    for (const target of targets) {
      const fits = Math.min(source.count, stackSize - target.count);
      const moved = Math.min(fits, left);
      if (moved && moved === fits) await click(ctx, target.slot, LEFT);
      else for (let one = 0; one < moved; one++) await click(ctx, target.slot, RIGHT);
      [source.count, target.count, left] = [source.count - moved, target.count + moved, left - moved];
    }
    if (source.count) await click(ctx, source.slot, LEFT);
  }
  await sync(ctx, window);
}

/** @type {(window: import('prismarine-windows').Window) => Record<string, number>} how many of each item the container holds */
function contentsOf(window) {
  /** @type {Record<string, number>} */
  const contents = {};
  for (const { name, count } of window.containerItems()) contents[name] = (contents[name] ?? 0) + count;
  return contents;
}

module.exports = {
  ...{ LEFT, RIGHT, SHIFT, THROW },
  ...{ uninterrupted, click, sync, close, ownSlots, containerSlots, contentsOf, countIn, transfer },
};
