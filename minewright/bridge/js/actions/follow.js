const { escort, timer } = require('../company/escort');

/** @type {(ctx: Context, seconds: number, player: string) => Promise<void>} */
async function follow(ctx, seconds, player) {
  await escort(ctx, player, timer(ctx, seconds));
}

/** @type {(ctx: Context, seconds: number) => number} */
const seconds = (_, seconds) => Math.max(0, seconds) + 10;

module.exports = { follow, seconds };
