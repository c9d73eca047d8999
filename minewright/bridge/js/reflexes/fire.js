// Leaves lava and flames, and puts itself out in water when some is near.

const { findWay, isClear, nextOn, onFoot, stride } = require('../movement/footwork');
const { findBlocks } = require('../perception/search');
const { eachTick } = require('../runtime/context');
const { DOWN, SIDES, UP, isSolid, nameAt, swimming } = require('../perception/terrain');
const { isWater } = require('../perception/water');

const BURNS = /^(lava|fire|soul_fire)$/;
const SCORCHES = /^(magma_block|\w*campfire)$/;
const CORNERS = [-0.29, 0.29].flatMap((x) => [-0.29, 0.29].map((z) => [x, z]));

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isHot = (bot, cell) => BURNS.test(nameAt(bot, cell)) || SCORCHES.test(nameAt(bot, cell.plus(DOWN)));

/** @param {Bot} bot */
function inHeat(bot) {
  const { position } = bot.entity;
  const touches = CORNERS.some(([x, z]) => BURNS.test(nameAt(bot, position.offset(x, 0.1, z).floored())));
  return touches || SCORCHES.test(nameAt(bot, position.offset(0, -0.2, 0).floored()));
}

/** @param {Bot} bot */
const alight = (bot) => Boolean(Number(bot.entity.metadata[0]) & 1) && !swimming(bot);

/** @type {typeof onFoot} also through the heat, for as long as the bot is in it */
function wading(bot, from) {
  const hot = [UP, ...SIDES].map((side) => from.plus(side)).filter((cell) => isHot(bot, cell));
  const open = hot.filter((cell) => !isSolid(bot, cell) && !isSolid(bot, cell.plus(UP)));
  return [...onFoot(bot, from), ...open];
}

/** @param {Bot} bot */
function wayOut(bot) {
  const cool = (/** @type {Vec3} */ cell) =>
    isWater(bot, cell) || (isClear(bot, cell) && !isHot(bot, cell) && isSolid(bot, cell.plus(DOWN)));
  const { cells, cost } = findWay(bot, (cell) => (cool(cell) ? 0 : 1), { effort: 200, moves: wading });
  if (cost) throw new Error('no ground is near');
  return cells;
}

/** @param {Bot} bot */
function wayToWater(bot) {
  const { cells, cost } = findWay(bot, (cell) => (isWater(bot, cell) ? 0 : 1), { effort: 150 });
  return cost ? undefined : cells;
}

/** @type {(ctx: Context, way: Vec3[], safe: () => boolean) => Promise<void>} */
function dash(ctx, way, safe) {
  const { bot } = ctx;
  const end = way.at(-1);
  return eachTick(ctx, (tick) => {
    stride(bot, nextOn(bot, way) ?? end);
    if (nameAt(bot, bot.entity.position.floored()) === 'lava') bot.setControlState('jump', true);
    return safe() || tick > 60;
  });
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'get out of the fire',
  every: 2,
  seconds: 30,
  rest: 1,
  needed: ({ bot }) => inHeat(bot) || (alight(bot) && findBlocks(bot, ['water'], { radius: 8 }).length),
  async act(ctx) {
    const { bot } = ctx;
    const scorched = inHeat(bot);
    while (inHeat(bot))
      await dash(ctx, wayOut(bot), () => !inHeat(bot) && (bot.entity.onGround || swimming(bot)));
    const way = alight(bot) && wayToWater(bot);
    if (way) await dash(ctx, way, () => !alight(bot));
    if (scorched) return 'got out of lava or fire';
    return alight(bot) ? undefined : 'put out the flames in water';
  },
};
