// Choosing food and eating it.

const { have, hold, holdings } = require('./inventory');
const { confirmed, ticks } = require('../runtime/context');

const FULL = 20;
/** Wounds heal only with this much food. */
const HEALS_AT = 18;
const TICKS_TO_EAT = 32;
/** These poison or teleport, or are not eaten at all though the data lists them. */
const HARMFUL = /^(spider_eye|poisonous_potato|pufferfish|chorus_fruit|suspicious_stew|\w+_bucket)$/;
/** These may bring on hunger, or are too good to waste. */
const LAST_RESORT = /^(rotten_flesh|chicken|\w*golden_apple)$/;

/**
 * The most filling food held. What the plan needs, and what is best avoided, come only when the bot must eat.
 * @param {Context} ctx
 * @param {boolean} must
 * @returns {string | undefined}
 */
function bestFood({ bot, keep }, must) {
  const held = holdings(bot);
  const { foodsByName } = bot.registry;
  const qualms = (/** @type {string} */ item) =>
    (LAST_RESORT.test(item) ? 1 : 0) + (held[item] <= (keep[item] ?? 0) ? 2 : 0);
  return Object.keys(held)
    .filter((item) => item in foodsByName && !HARMFUL.test(item) && (must || !qualms(item)))
    .sort(
      (a, b) => qualms(a) - qualms(b) || foodsByName[b].effectiveQuality - foodsByName[a].effectiveQuality,
    )[0];
}

/** mineflayer's own `consume` ends when the hand changes for any reason, so this counts what is held. */
async function swallow(/** @type {Context} */ ctx, /** @type {string} */ item) {
  const { bot } = ctx;
  await hold(ctx, item);
  const [held, food] = [have(ctx, item), bot.food];
  bot.activateItem();
  try {
    await ticks(ctx, TICKS_TO_EAT);
    const eaten = await confirmed(ctx, () => have(ctx, item) < held || bot.food > food);
    if (!eaten) throw new Error(`the server did not let the bot eat ${item}`);
    await confirmed(ctx, () => have(ctx, item) < held && (bot.food > food || food === FULL), 500);
  } finally {
    bot.deactivateItem();
  }
}

module.exports = { FULL, HEALS_AT, bestFood, swallow };
