const { collect } = require('../blocks/harvest');
const { reach, secondsTo } = require('../company/approach');
const { standBy } = require('../company/escort');
const { aimAt } = require('../company/toss');
const { handTo } = require('../crew/handover');
const { isMateName } = require('../crew/mates');
const { have } = require('../inventory/inventory');
const { throwOut } = require('../inventory/throwing');
const { uninterrupted } = require('../inventory/windows');
const { makeOffer } = require('../manners/gifts');
const { noteGiven } = require('../perception/deeds');
const { droppedName, findEntities } = require('../perception/search');
const { confirmed, within } = require('../runtime/context');
const { Lack } = require('../runtime/lack');

/**
 * @typedef {import('../inventory/chests').Items} Items
 * @typedef {{ left: number, offer?: import('../manners/gifts').Offer }} Delivery
 */

const TRIES = 3;
/** A throw cannot be picked up for 40 of these. */
const PATIENCE_TICKS = 140;

/** How far each call has got, so that a reflex has nothing thrown twice. @type {WeakMap<Items, Record<string, Delivery>>} */
const progress = new WeakMap();

/** @type {(ctx: Context, items: Items) => Record<string, Delivery>} */
function deliveries(ctx, items) {
  const all = Object.entries(items).map(([item, count]) => {
    const held = have(ctx, item);
    if (count === Infinity ? !held : held < count)
      throw new Lack(`the bot holds ${held ? `only ${held}` : 'no'} ${item}`);
    return [item, { left: Math.min(count, held) }];
  });
  return Object.fromEntries(all);
}

/** @type {(ctx: Context, player: string, item: string, delivery: Delivery) => Promise<void>} */
async function deliver(ctx, player, item, delivery) {
  const { bot } = ctx;
  const onTaken = (/** @type {number} */ count) => {
    delivery.left -= count;
    noteGiven(item, count);
  };
  const isLying = () => delivery.offer?.count;
  for (let tries = 0; delivery.left > 0; tries++) {
    if (isLying()) {
      const lying = findEntities(bot, 12).filter(
        (drop) => drop.name === 'item' && droppedName(drop) === item,
      );
      for (const drop of lying) if (isLying()) await collect({ ...ctx, onFoot: true }, drop);
      await confirmed(ctx, () => have(ctx, item) >= delivery.left, 500);
      if (!delivery.left) return;
    }
    if (!have(ctx, item)) throw new Error(`the ${item} was thrown, but ${player} did not get it`);
    if (tries === TRIES)
      throw new Error(
        delivery.offer
          ? `${player} did not pick up the ${item}; their inventory may be full`
          : `found no place to throw from; ${player} has to stand still, on open ground`,
      );
    if (!(await aimAt(ctx, await reach(ctx, player)))) {
      await standBy(ctx, player, (tick) => tick > 40);
      continue;
    }
    const count = Math.min(delivery.left, have(ctx, item));
    delivery.offer = makeOffer({ to: player, item, count, onTaken });
    await throwOut(uninterrupted(ctx), item, count);
    await within(ctx, PATIENCE_TICKS, () => !isLying());
  }
}

/** @type {(ctx: Context, items: Items, player: string) => Promise<void>} */
async function give(ctx, items, player) {
  const all = progress.get(items) ?? deliveries(ctx, items);
  progress.set(items, all);
  if (isMateName(player)) return handTo(ctx, all, player);
  for (const [item, delivery] of Object.entries(all)) await deliver(ctx, player, item, delivery);
}

/** @type {(ctx: Context, items: Items, player: string) => number} */
const seconds = (ctx, items, player) => secondsTo(ctx, player) + 60 * Object.keys(items).length;

module.exports = { give, seconds };
