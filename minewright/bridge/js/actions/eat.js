const { FULL, bestFood, swallow } = require('../inventory/food');
const { have } = require('../inventory/inventory');
const { Lack } = require('../runtime/lack');

const EVEN_WHEN_FULL = /^(\w*golden_apple|chorus_fruit|honey_bottle|milk_bucket|potion)$/;

/** @type {(ctx: Context, item?: string) => Promise<void>} */
async function eat(ctx, item) {
  const { bot } = ctx;
  const anyTime = EVEN_WHEN_FULL.test(item ?? '');
  if (item && !anyTime && (!(item in bot.registry.foodsByName) || item.endsWith('_bucket'))) {
    throw new Error(`${item} is not food`);
  }
  if (item && !have(ctx, item)) throw new Lack(`the bot holds no ${item}; get one first`);
  // No error, as the bot also eats by itself, so a skill cannot know that it is hungry.
  if (bot.food >= FULL && !anyTime) return;
  const food = item ?? bestFood(ctx, true);
  if (!food) throw new Lack("the bot holds nothing fit to eat; attack('cow') or attack('pig') gives meat");
  await swallow(ctx, food);
}

module.exports = { eat, seconds: () => 120 };
