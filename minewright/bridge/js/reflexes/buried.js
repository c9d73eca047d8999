// Digs itself out when sand or gravel has fallen on its head.

const { dig } = require('../blocks/dig');
const { ticks } = require('../runtime/context');
const { DOWN, FALLS, eyes, nameAt } = require('../perception/terrain');

/** @param {Bot} bot */
function smothering(bot) {
  // It is lying down. The server moves it into the bed before it says so.
  if (nameAt(bot, bot.entity.position.floored())?.endsWith('_bed')) return;
  const cells = [-0.24, 0.24].flatMap((x) => [-0.24, 0.24].map((z) => eyes(bot).offset(x, 0, z).floored()));
  return cells.find((cell) => {
    const kind = bot.registry.blocksByName[nameAt(bot, cell)];
    if (kind?.boundingBox !== 'block' || kind.transparent || !kind.diggable) return false;
    return String(bot.blockAt(cell)?.shapes) === '0,0,0,1,1,1';
  });
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'dig itself out',
  every: 4,
  seconds: 60,
  rest: 2,
  needed: ({ bot }) => smothering(bot),
  async act(ctx) {
    const { bot } = ctx;
    let dug = 0;
    for (let head = smothering(bot); head; head = smothering(bot), dug++) {
      await dig(ctx, head);
      // More may come down.
      await ticks(ctx, 10);
      if (!smothering(bot) && FALLS.test(nameAt(bot, head.plus(DOWN)))) await dig(ctx, head.plus(DOWN));
    }
    return dug ? 'dug itself out' : undefined;
  },
};
