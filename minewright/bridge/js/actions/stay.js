const { travelWithCare } = require('../company/approach');
const { timer } = require('../company/escort');
const { near } = require('../movement/walk');
const { feet, swimming } = require('../perception/terrain');
const { eachTick } = require('../runtime/context');

/** It goes back once a fight, a push or a current has taken it further than this. */
const LEEWAY = 1.5;

/** @type {(ctx: Context, seconds: number, position?: Vec3) => Promise<void>} */
async function stay(ctx, seconds, position = ctx.call.from ?? feet(ctx.bot)) {
  const { bot } = ctx;
  const hasStrayed = () => {
    bot.setControlState('jump', swimming(bot));
    return feet(bot).distanceTo(position) > LEEWAY;
  };
  for (;;) {
    if (!(await travelWithCare(ctx, near(position, 1), position)))
      throw new Error(`found no way to ${position}, and stopped at ${feet(bot)}`);
    const isOver = timer(ctx, seconds);
    await eachTick(ctx, () => hasStrayed() || isOver());
    if (isOver()) return;
  }
}

/** @type {(ctx: Context, seconds: number, position?: Vec3) => number} */
const seconds = ({ bot }, seconds, position = feet(bot)) =>
  Math.max(0, seconds) + 120 + 5 * feet(bot).distanceTo(position);

module.exports = { stay, seconds };
