// Leaves lava and flames, and puts itself out in water when some is near. With none, burning has to be borne.

const { put, scaffolding, support } = require('../blocks/build');
const { isAlight } = require('../combat/effects');
const { findWay, isClear, nextOn, onFoot, stride } = require('../movement/footwork');
const { findBlocks } = require('../perception/search');
const { eachTick } = require('../runtime/context');
const {
  BURNS,
  DOWN,
  REACH,
  SIDES,
  UP,
  centre,
  eyes,
  isSolid,
  nameAt,
  swimming,
} = require('../perception/terrain');
const { isWater } = require('../perception/water');

const SCORCHES = /^(magma_block|\w*campfire)$/;
const CORNERS = [-0.29, 0.29].flatMap((x) => [-0.29, 0.29].map((z) => [x, z]));
/** In blocks a tick. */
const LEAP = 0.3;
const WITHIN_REACH = [-3, -2, -1, 0, 1, 2, 3];
/** In cells, with its own and the shore. */
const SHORT_SWIM = 3;
/** The cells to search: about 15 blocks of open lava each way, which only fire resistance gets a swimmer over. */
const EFFORT = 500;

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isHot = (bot, cell) => BURNS.test(nameAt(bot, cell)) || SCORCHES.test(nameAt(bot, cell.plus(DOWN)));

/** @param {Bot} bot */
function inHeat(bot) {
  const { position } = bot.entity;
  // Soul sand lets a player sink an eighth of a block.
  const touches = CORNERS.some(([x, z]) => BURNS.test(nameAt(bot, position.offset(x, 0.15, z).floored())));
  return touches || SCORCHES.test(nameAt(bot, position.offset(0, -0.2, 0).floored()));
}

/** @param {Bot} bot */
const isOverLava = (bot) =>
  !bot.entity.onGround && nameAt(bot, bot.entity.position.offset(0, -0.6, 0).floored()) === 'lava';

/** @type {typeof onFoot} also through the heat, for as long as the bot is in it */
function wading(bot, from) {
  // Along the top of deep lava, or the search would spend itself on the depths.
  const isUnder = [from, from.plus(UP)].every((cell) => nameAt(bot, cell) === 'lava');
  const ways = isUnder && !isSolid(bot, from.offset(0, 2, 0)) ? [UP] : [UP, ...SIDES];
  const hot = ways.map((side) => from.plus(side)).filter((cell) => isHot(bot, cell));
  const open = hot.filter((cell) => !isSolid(bot, cell) && !isSolid(bot, cell.plus(UP)));
  return [...onFoot(bot, from), ...open];
}

/** @param {Bot} bot */
function wayOut(bot) {
  const cool = (/** @type {Vec3} */ cell) =>
    isWater(bot, cell) || (isClear(bot, cell) && !isHot(bot, cell) && isSolid(bot, cell.plus(DOWN)));
  const { cells, cost } = findWay(bot, (cell) => (cool(cell) ? 0 : 1), { effort: EFFORT, moves: wading });
  return cost ? undefined : cells;
}

/** @type {(bot: Bot) => Vec3 | undefined} the nearest cell in the top of the lava that a block can be put in, to climb out on */
function foothold(bot) {
  const { position } = bot.entity;
  let top = position.floored();
  while (nameAt(bot, top.plus(UP)) === 'lava') top = top.plus(UP);
  const away = (/** @type {Vec3} */ cell) => centre(cell).xzDistanceTo(position);
  const isBeside = (/** @type {Vec3} */ cell) =>
    Math.max(Math.abs(cell.x + 0.5 - position.x), Math.abs(cell.z + 0.5 - position.z)) > 0.85;
  return WITHIN_REACH.flatMap((x) => WITHIN_REACH.map((z) => top.offset(x, 0, z)))
    .filter((cell) => nameAt(bot, cell) === 'lava' && isBeside(cell) && support(bot, cell))
    .filter((cell) => centre(cell).distanceTo(eyes(bot)) < REACH)
    .filter((cell) => [1, 2].every((up) => isClear(bot, cell.offset(0, up, 0))))
    .sort((a, b) => away(a) - away(b))[0];
}

/** @type {(ctx: Context) => Promise<Vec3[]>} a swimmer in lava makes a block a second, so it builds toward itself */
async function makeWayOut(ctx) {
  const { bot } = ctx;
  const way = wayOut(bot);
  const [spare] = scaffolding({ ...ctx, keep: {} });
  const cell = spare && (!way || way.length > SHORT_SWIM) && foothold(bot);
  if (cell && (!way || centre(cell).xzDistanceTo(bot.entity.position) < way.length - 2)) {
    bot.setControlState('jump', true);
    if (await put(ctx, spare.item, cell)) return makeWayOut(ctx);
  }
  if (way) return way;
  // Up, and to a wall that it can build on.
  const isByWall = (/** @type {Vec3} */ at) =>
    nameAt(bot, at.plus(UP)) !== 'lava' && SIDES.some((side) => isSolid(bot, at.plus(side.scaled(2))));
  const { cells, cost } = findWay(bot, (at) => (isByWall(at) ? 0 : 1), { effort: EFFORT, moves: wading });
  if (cost || !spare) throw new Error('no ground is near');
  return cells;
}

/** @param {Bot} bot */
function wayToWater(bot) {
  const { cells, cost } = findWay(bot, (cell) => (isWater(bot, cell) ? 0 : 1), { effort: 150 });
  return cost ? undefined : cells;
}

/** At a bank the game gives a leap, which prismarine-physics withholds if water lies on the bank. @param {Bot} bot */
function swimUp(bot) {
  const { position, velocity, isCollidedHorizontally } = Object(bot.entity);
  bot.setControlState('jump', true);
  const isAtTop = nameAt(bot, position.offset(0, 0.6, 0).floored()) !== 'lava';
  if (isCollidedHorizontally && isAtTop) velocity.y = LEAP;
}

/** @type {(ctx: Context, way: Vec3[], safe: () => boolean) => Promise<void>} */
function dash(ctx, way, safe) {
  const { bot } = ctx;
  const end = way.at(-1);
  return eachTick(ctx, (tick) => {
    stride(bot, nextOn(bot, way) ?? end);
    if (nameAt(bot, bot.entity.position.floored()) === 'lava') swimUp(bot);
    return safe() || tick > (way.length ? 60 : 20);
  });
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'get out of the fire',
  every: 2,
  seconds: 30,
  rest: 1,
  needed: ({ bot }) => inHeat(bot) || (isAlight(bot) && findBlocks(bot, ['water'], { radius: 8 }).length),
  async act(ctx) {
    const { bot } = ctx;
    const scorched = inHeat(bot);
    // A swimmer bobs clear of the lava for a moment.
    while (inHeat(bot) || isOverLava(bot))
      await dash(ctx, await makeWayOut(ctx), () => !inHeat(bot) && (bot.entity.onGround || swimming(bot)));
    const way = isAlight(bot) && wayToWater(bot);
    if (way) await dash(ctx, way, () => !isAlight(bot));
    if (scorched) return 'got out of lava or fire';
    return isAlight(bot) ? undefined : 'put out the flames in water';
  },
};
