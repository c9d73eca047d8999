const { reach, secondsTo } = require('../company/approach');
const { eyesOf } = require('../perception/owners');

/** @type {(ctx: Context, player: string) => Promise<void>} */
async function come(ctx, player) {
  await ctx.bot.lookAt(eyesOf(await reach(ctx, player)), true);
}

module.exports = { come, seconds: secondsTo };
