const { hasRoomFor, have, holdings } = require('../inventory/inventory');
const { Lack } = require('../runtime/lack');
const { TICKS_PER_ITEM, burnTicks, fuelRank, inputsOf, isFirewood } = require('../inventory/smelting');
const { open } = require('../blocks/stations');
const { confirmed, eachTick } = require('../runtime/context');
const { FUEL, INPUT, OUTPUT, isBurning, takeOut } = require('../inventory/furnaces');
const { noteBatch } = require('../perception/underway');
const { close, countIn, ownSlots, transfer } = require('../inventory/windows');
const { placeOwn } = require('./place');

/**
 * @typedef {import('prismarine-windows').Window} Window
 * @typedef {{ input?: string, fuel?: string }} Choice
 * @typedef {{ cell: Vec3, item: string, count: number, inputs: string[], fuel?: string }} Order
 * @typedef {{ name: string, count: number }} Share how much of an item may go into the furnace
 */

/** A smaller batch is done before the bot could get anything else done. */
const WORTH_LEAVING = 2;
const STACK = 64;

/** @type {(ctx: Context, item: string, count?: number, choice?: Choice) => Promise<void>} */
async function smelt(ctx, item, count = 1, choice = {}) {
  const { bot } = ctx;
  const possible = inputsOf(bot.registry, item);
  if (!possible.length) throw new Error(`${item} is not made in a furnace; it is crafted, mined or dropped`);
  if (choice.input && !possible.includes(choice.input))
    throw new Error(`${choice.input} does not smelt into ${item}; ${possible[0]} does`);
  if (choice.fuel && !burnTicks(choice.fuel))
    throw new Error(`${choice.fuel} is no fuel; use coal or planks`);
  if (have(ctx, item) >= count) return;

  const inputs = choice.input ? [choice.input] : possible;
  const freesSlot = bot.inventory
    .items()
    .some((stack) => inputs.includes(stack.name) && stack.count <= count - have(ctx, item));
  if (!freesSlot && !hasRoomFor(bot, item)) throw new Error(`the inventory has no room for ${item}`);
  const keep = { ...ctx.keep, ...Object.fromEntries(inputs.map((name) => [name, Infinity])) };
  await placeOwn({ ...ctx, keep }, 'furnace');
  const { window, cell } = await open({ ...ctx, keep }, 'furnace');
  try {
    await work(ctx, window, { cell, item, count, inputs, fuel: choice.fuel });
  } finally {
    // An interrupted call leaves the furnace burning, and the next call goes on with it.
    try {
      if (!ctx.signal.aborted && bot.currentWindow === window)
        await takeOut(ctx, window, [OUTPUT, INPUT, FUEL]);
    } finally {
      await close(ctx, window);
    }
  }
}

/** @type {(ctx: Context, window: Window, order: Order) => Promise<void>} */
async function work(ctx, window, { cell, item, count, inputs, fuel }) {
  const { bot } = ctx;
  const own = ownSlots(window);
  const held = (/** @type {string} */ name) => countIn(window, own, name);
  const burning = () => isBurning(bot, cell);
  const wanted = () => count - held(item) - countIn(window, [OUTPUT], item);

  await takeOut(ctx, window, inputs.includes(window.slots[INPUT]?.name ?? '') ? [OUTPUT] : [OUTPUT, INPUT]);
  const loaded = () => window.slots[INPUT]?.count ?? 0;
  const ores = shareOut(
    inputs.map((name) => ({ name, count: held(name) })),
    ctx,
    wanted() - loaded(),
  );
  const lacking = wanted() - loaded() - total(ores, () => 1);
  if (lacking > 0)
    throw new Lack(`${wanted()} more ${item} needs ${lacking} more ${inputs[0]}; get that first`);

  const fuels = fuelsFor(ctx, ores, wanted() * TICKS_PER_ITEM, fuel);
  const noFuel = () =>
    new Lack(`too little spare fuel for ${wanted()} more ${item}; a coal smelts 8, and 2 planks smelt 3`);
  const inside = [window.slots[FUEL]].filter((stack) => stack != null);
  if (!burning() && total([...fuels, ...inside], burnTicks) < wanted() * TICKS_PER_ITEM) throw noFuel();

  /** @type {(shares: Share[], slot: number, most: (name: string) => number) => Promise<void>} */
  async function load(shares, slot, most) {
    const share = shares.find(({ name, count }) => count && name === (window.slots[slot]?.name ?? name));
    const count = share ? Math.min(share.count, most(share.name)) : 0;
    if (!share || count <= 0) return;
    const before = held(share.name);
    await transfer(ctx, window, { item: share.name, count, from: own, to: [slot] });
    share.count = Math.min(share.count - before + held(share.name), held(share.name));
  }

  while (wanted() > 0) {
    await load(ores, INPUT, () => wanted() - loaded());
    if (window.slots[FUEL] && !burnTicks(window.slots[FUEL]?.name ?? '')) await takeOut(ctx, window, [FUEL]);
    // A furnace lights a piece only when it needs one, so a piece too many is not lost.
    const pieces = (/** @type {string} */ name) => Math.ceil((wanted() * TICKS_PER_ITEM) / burnTicks(name));
    const [first] = fuels.filter((share) => share.count);
    const fresh = !window.slots[FUEL] && first ? Math.min(first.count, STACK, pieces(first.name)) : 0;
    if (!window.slots[FUEL]) await load(fuels, FUEL, pieces);
    const isMade = () => Boolean(window.slots[OUTPUT]);
    if (!(await confirmed(ctx, () => burning() || isMade())))
      throw window.slots[FUEL] ? new Error(`the furnace did not start on ${item}; place another`) : noFuel();
    const batch = fresh && Math.min(loaded(), Math.floor((fresh * burnTicks(first.name)) / TICKS_PER_ITEM));
    // What the fuel does not reach would lie there raw, and no plan would know of it.
    if (ctx.leave && batch >= Math.max(WORTH_LEAVING, loaded()) && ctx.placed.has(String(cell))) {
      noteBatch(bot, cell, { [item]: batch + countIn(window, [OUTPUT], item) }, batch * TICKS_PER_ITEM);
      return ctx.leave(`left ${batch} ${item} to smelt`);
    }
    const needsFuel = () => !window.slots[FUEL] && fuels.some((share) => share.count);
    await eachTick(ctx, () => isMade() || needsFuel() || !burning() || bot.currentWindow !== window);
    if (bot.currentWindow !== window) throw new Error('the furnace was shut or broken; call smelt again');
    await takeOut(ctx, window, [OUTPUT]);
  }
}

/** @type {(shares: Share[], worth: (name: string) => number) => number} */
const total = (shares, worth) => shares.reduce((sum, { name, count }) => sum + count * worth(name), 0);

/** @type {(held: Share[], ctx: Context, wanted: number) => Share[]} the plan's choice, then spares, then any */
function shareOut(held, { keep, spend }, wanted) {
  const spare = (/** @type {Share} */ { name, count }) => count - (keep[name] ?? 0);
  const ordered = held.toSorted((a, b) => (spend[b.name] ?? 0) - (spend[a.name] ?? 0) || spare(b) - spare(a));
  let left = Math.max(wanted, 0);
  return ordered.map(({ name, count }) => {
    const share = Math.min(count, left);
    left -= share;
    return { name, count: share };
  });
}

/**
 * What may be burnt, in order: the fuel that was named; or else what the plan set aside for this, and then what
 * it can spare, with pieces that would outlast the work last. The plan's largest share follows its others, as the
 * bot must stay until that is in.
 * @type {(ctx: Context, ores: Share[], ticks: number, named?: string) => Share[]}
 */
function fuelsFor({ bot, keep, spend }, ores, ticks, named) {
  const held = holdings(bot);
  const asInput = (/** @type {string} */ name) => ores.find((ore) => ore.name === name)?.count ?? 0;
  const left = (/** @type {string} */ name) => (held[name] ?? 0) - asInput(name);
  if (named) return [{ name: named, count: left(named) }];
  const names = Object.keys(held)
    .filter(isFirewood)
    .sort((a, b) => fuelRank(a) - fuelRank(b));
  const planned = names.map((name) => ({
    name,
    count: Math.min(left(name), (spend[name] ?? 0) - asInput(name)),
  }));
  const spare = names.map((name) => ({ name, count: Math.min(left(name), held[name] - (keep[name] ?? 0)) }));
  const outlasts = (/** @type {Share} */ { name }) => Number(burnTicks(name) > 2 * ticks);
  planned.sort((a, b) => a.count * burnTicks(a.name) - b.count * burnTicks(b.name));
  return [...planned, ...spare.sort((a, b) => outlasts(a) - outlasts(b))].filter(({ count }) => count > 0);
}

/** @type {(ctx: Context, item: string, count?: number) => number} */
const seconds = (_task, _item, count = 1) => 180 + 12 * Math.max(count, 0);

module.exports = { smelt, seconds };
