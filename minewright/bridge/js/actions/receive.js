const { collect } = require('../blocks/harvest');
const { reach, secondsTo } = require('../company/approach');
const { standBy } = require('../company/escort');
const { takeOver } = require('../crew/handover');
const { isMateName } = require('../crew/mates');
const { hasRoomFor } = require('../inventory/inventory');
const { giftsFrom, takeReceipts } = require('../manners/gifts');
const { noteReceived } = require('../perception/deeds');
const { droppedName } = require('../perception/search');
const { ticks } = require('../runtime/context');

/** How long it waits for the first throw, and for another. */
const [PATIENCE_TICKS, PAUSE_TICKS] = [600, 60];
/** By then a throw has landed. */
const FLIGHT_TICKS = 20;

/** What each call has got, before any reflex broke in. @type {WeakMap<object, Record<string, number>>} */
const hauls = new WeakMap();

/** @type {(ctx: Context, player: string, totals?: Record<string, number>) => Promise<Record<string, number>>} */
async function receive(ctx, player, totals) {
  if (isMateName(player) && totals) return takeOver(ctx, totals);
  if (isMateName(player)) throw new Error(`say what to hold in the end: receive('${player}', {name: total})`);
  if (totals) throw new Error(`totals are for a mate; from an owner, call receive('${player}')`);
  const { bot } = ctx;
  const haul = hauls.get(ctx.call) ?? {};
  hauls.set(ctx.call, haul);
  const hasAny = () => {
    for (const { item, count } of takeReceipts(player)) {
      haul[item] = (haul[item] ?? 0) + count;
      noteReceived(item, count);
    }
    return Object.keys(haul).length > 0;
  };
  /** @type {Set<Entity>} */
  const tried = new Set();
  const next = () => giftsFrom(player).find((drop) => !tried.has(drop));

  if (!hasAny() && !next()) await reach(ctx, player);
  for (;;) {
    await standBy(
      ctx,
      player,
      (tick) => next() || tick > (hasAny() || giftsFrom(player).length ? PAUSE_TICKS : PATIENCE_TICKS),
    );
    const drop = next();
    if (!drop) break;
    tried.add(drop);
    await ticks(ctx, FLIGHT_TICKS);
    await collect({ ...ctx, onFoot: true }, drop);
  }
  if (hasAny()) return haul;
  const item = giftsFrom(player).map(droppedName).find(Boolean);
  if (item)
    throw new Error(
      hasRoomFor(bot, item) ? `could not reach the ${item}` : `the inventory has no room for ${item}`,
    );
  throw new Error(
    tried.size ? `what ${player} threw is gone` : `${player} threw nothing in ${PATIENCE_TICKS / 20} seconds`,
  );
}

/** @type {(ctx: Context, player: string) => number} */
const seconds = (ctx, player) => secondsTo(ctx, player) + 180;

module.exports = { receive, seconds };
