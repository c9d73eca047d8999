const { construct } = require('../building/builder');
const { planOf } = require('../building/plan');
const { claimSite } = require('../crew/plots');
const { feet } = require('../perception/terrain');

/** @typedef {import('../building/plan').Wanted} Wanted */

/** @type {(ctx: Context, blocks: Wanted[]) => Promise<void>} */
function build(ctx, blocks) {
  claimSite(
    ctx.bot,
    blocks.map(({ cell }) => cell),
  );
  return construct(ctx, planOf(ctx.bot, blocks), { whole: true });
}

/** @type {(ctx: Context, blocks: Wanted[]) => number} */
const seconds = ({ bot }, blocks) =>
  300 + 10 * blocks.length + 5 * (blocks[0]?.cell.distanceTo(feet(bot)) ?? 0);

module.exports = { build, seconds };
