// Outside the Overworld, keeps rubble in the hotbar: in mid-air there is no time to fetch it.

const { scaffolding } = require('../blocks/build');
const { rubbleAtHand } = require('../combat/clutch');
const { hold } = require('../inventory/inventory');
const { inOverworld } = require('../perception/dimension');

/** @param {Context} ctx */
const plentiest = (ctx) => scaffolding({ ...ctx, keep: {} }).sort((a, b) => b.count - a.count)[0]?.item;

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'keep rubble at hand',
  every: 40,
  seconds: 10,
  rest: 10,
  patient: true,
  needed: (ctx) => !inOverworld(ctx.bot) && rubbleAtHand(ctx.bot) < 0 && plentiest(ctx),
  async act(ctx) {
    await hold(ctx, plentiest(ctx));
    return undefined;
  },
};
