const { glean, harvest } = require('../blocks/harvest');
const { have } = require('../inventory/inventory');
const { dropsOf } = require('../inventory/loot');
const { standing } = require('../blocks/stations');
const { requireTool } = require('../inventory/tools');

/** @type {WeakMap<object, number>} how many the bot held when each call began, before any reflex broke in */
const heldAtFirst = new WeakMap();

/** @type {(ctx: Context, block: string) => Promise<void>} */
async function pickUp(ctx, block) {
  const before = heldAtFirst.get(ctx.call) ?? have(ctx, block);
  heldAtFirst.set(ctx.call, before);
  if (have(ctx, block) > before || (await glean(ctx, [block]))) return;
  const nearby = standing(ctx, block);
  if (!nearby.length) {
    // A skill that is resumed has taken it already.
    if (have(ctx, block)) return;
    throw new Error(`no ${block} stands nearby`);
  }
  if (!dropsOf(ctx.bot.registry, block).includes(block)) {
    throw new Error(`${block} does not drop itself, so it was left standing; use mine('${block}') to dig it`);
  }
  requireTool(ctx.bot, block);
  const own = nearby.filter((cell) => ctx.placed.has(String(cell)));
  const result = await harvest(ctx, own.length ? own : nearby);
  if (result === 'unreachable') throw new Error(`could not reach the ${block}`);
  if (result === 'lost') throw new Error(`dug the ${block} but could not collect it; get another`);
}

module.exports = { pickUp, seconds: () => 180 };
