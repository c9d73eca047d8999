// Getting to an owner, who may be on the move. Over open ground the bot runs and steers as it goes. It plans a
// route only where that fails, and digs or builds only where no route on foot is left.

const { Vec3 } = require('vec3');
const { goUp } = require('../actions/goUp');
const { whileSparingBuilds } = require('../manners/protection');
const { isDoorway, shutBehind } = require('../movement/doors');
const { findWay, isClear, nextOn, stride } = require('../movement/footwork');
const { digOutIfWalledIn, leaveFromUnder } = require('../movement/leave');
const { near, nearest, travel } = require('../movement/walk');
const { lastSeen, ownerInSight, whyUnseen } = require('../perception/owners');
const { inLine } = require('../perception/sight');
const { DOWN, SIDES, UP, feet, groundAt, isSolid, nameAt, swimming } = require('../perception/terrain');
const { isWater, surfaceOver } = require('../perception/water');
const { eachTick, standStill, unless } = require('../runtime/context');

/** Nearer than the first, two players push each other. The second is a good distance to talk from. */
const [ELBOW_ROOM, BESIDE] = [1.3, 3];
const TICKS_PER_PLAN = 4;
const STUCK_TICKS = 30;
/** Further off than this, a way that only gets nearer will do. */
const FAR = 20;
/** From this far behind it jumps as it sprints, as nothing else gains on a sprinter. */
const LAGGING = 7;
/** A route is planned again once the owner is this far from its end. */
const MOVED_ON = 6;
const DEEP = 12;
const MAX_SETBACKS = 3;

/** @type {(cell: Vec3) => Vec3} */
const standingIn = (cell) => cell.offset(0.5, 0, 0.5);

/** @type {(bot: Bot, name: string) => Vec3 | undefined} where the owner is or was last seen; under them if they fly, over them if they dive */
function whereabouts(bot, name) {
  const place = lastSeen(bot, name);
  if (!place || !bot.world.getColumnAt(place)) return place;
  const surface = surfaceOver(bot, place.floored());
  if (surface) return new Vec3(place.x, surface.y, place.z);
  const corners = [-0.3, 0.3].flatMap((x) => [-0.3, 0.3].map((z) => place.offset(x, -0.1, z).floored()));
  const bears = (/** @type {Vec3} */ cell) => isSolid(bot, cell) || isWater(bot, cell);
  for (let drop = 0; drop < 64; drop++)
    if (corners.some((cell) => bears(cell.offset(0, -drop, 0)))) return place.offset(0, -drop, 0);
  return place;
}

/** @type {(bot: Bot, from: Vec3, place: Vec3, range?: number) => boolean} near it, and not across a wall */
const isBeside = (bot, from, place, range = BESIDE) =>
  from.distanceTo(place) <= range && inLine(bot, from.offset(0, 1.62, 0), place.offset(0, 1.5, 0));

/** @type {(bot: Bot, place: Vec3) => Vec3[] | undefined} over open ground, to beside it or a good part of the way */
function openWayTo(bot, place) {
  const gap = bot.entity.position.distanceTo(place);
  const price = (/** @type {Vec3} */ cell) => {
    const left = standingIn(cell).distanceTo(place);
    // A route knows how to cross a field without trampling it.
    if (left < ELBOW_ROOM || nameAt(bot, cell.plus(DOWN)) === 'farmland') return Infinity;
    return isBeside(bot, standingIn(cell), place, BESIDE - 0.5) ? 0 : left;
  };
  const { cells, cost } = findWay(bot, price, { effort: 12 + 2 * Math.min(gap, FAR), haste: 0.2 });
  return !cost || (gap > FAR && cost < gap - FAR / 2) ? cells : undefined;
}

/** @type {(bot: Bot, way: Vec3[]) => boolean} a running jump needs a straight, level stretch with headroom */
function mayLeap(bot, way) {
  const { position, onGround } = bot.entity;
  const stretch = way.slice(0, 5);
  const isLevel = (/** @type {Vec3} */ cell) =>
    cell.y === position.y && isSolid(bot, cell.plus(DOWN)) && isClear(bot, cell.plus(UP).plus(UP));
  return (
    onGround &&
    bot.getControlState('sprint') &&
    stretch.length === 5 &&
    stretch.every(isLevel) &&
    stretch[4].xzDistanceTo(stretch[0]) >= 4
  );
}

/** @type {(ctx: Context, name: string) => Promise<boolean>} whether it got there, with nothing in the way */
async function runAfter(ctx, name) {
  const { bot } = ctx;
  const { position } = bot.entity;
  /** @type {Vec3[] | undefined} */
  let way;
  let [arrived, mark] = [false, { place: position.clone(), tick: 0 }];
  const halt = () => {
    standStill(bot);
    return true;
  };
  await eachTick(ctx, (tick) => {
    const [here, place] = [bot.entity.position, whereabouts(bot, name)];
    if (!place) return halt();
    arrived = isBeside(bot, here, place);
    // In the middle of a jump, the bot is in no cell that a way could start from.
    if (tick === 1 || (tick % TICKS_PER_PLAN === 1 && bot.entity.onGround) || (tick % 8 === 1 && isWet(bot)))
      way = openWayTo(bot, place);
    else if (way && way.length < 3 && bot.entity.onGround) way = openWayTo(bot, place);
    if (here.xzDistanceTo(mark.place) > 1) mark = { place: here.clone(), tick };
    if (arrived || !way || tick - mark.tick > STUCK_TICKS) return halt();
    stride(bot, nextOn(bot, way));
    if (here.distanceTo(place) > LAGGING && mayLeap(bot, way)) bot.setControlState('jump', true);
    return false;
  });
  return arrived;
}

const isWet = (/** @type {Bot} */ bot) => swimming(bot) || isWater(bot, feet(bot).plus(DOWN));

/** @type {(ctx: Context, goal: import('../movement/route').Goal, place: Vec3) => Promise<boolean>} sparing builds on any server */
async function travelWithCare(ctx, goal, place) {
  const { bot } = ctx;
  if (await travel({ ...ctx, onFoot: true }, goal)) return true;
  return whileSparingBuilds(bot, async () => {
    await digOutIfWalledIn(ctx);
    const { x, y, z } = feet(bot);
    if (Math.min(place.y, groundAt(bot, x, z)) - y > DEEP) {
      await leaveFromUnder(ctx);
      await goUp(ctx).catch(() => ctx.signal.throwIfAborted());
    }
    return travel(ctx, { ...goal, ...nearest(bot, [place.floored()]) });
  });
}

/** @type {(ctx: Context, name: string, place: Vec3) => Promise<boolean>} false if there is no way */
async function routeAfter(ctx, name, place) {
  const { bot } = ctx;
  const isEnd = (/** @type {Vec3} */ cell) =>
    isBeside(bot, standingIn(cell), place, BESIDE - 0.5) && !isDoorway(bot, cell);
  // Not on a ladder, nor with a door still to shut.
  const mayTurn = () =>
    (bot.entity.onGround || swimming(bot)) &&
    ![feet(bot), ...SIDES.map((side) => feet(bot).plus(side))].some((cell) => isDoorway(bot, cell));
  const hasMovedOn = () => (whereabouts(bot, name)?.distanceTo(place) ?? 0) > MOVED_ON && mayTurn();
  let found = true;
  await unless(ctx, hasMovedOn, async (current) => {
    found = await travelWithCare(current, { ...near(place.floored(), 0), isEnd }, place);
  });
  standStill(bot);
  await shutBehind(ctx);
  return found;
}

/** @type {(ctx: Context, name: string) => Promise<string | undefined>} says why not, if it does not end beside them */
async function approach(ctx, name) {
  const { bot } = ctx;
  for (let setbacks = 0; !(await runAfter(ctx, name)); ) {
    const [from, place] = [feet(bot), whereabouts(bot, name)];
    if (!place) return whyUnseen(bot, name);
    const found = await routeAfter(ctx, name, place);
    setbacks = feet(bot).distanceTo(from) < 2 ? setbacks + 1 : 0;
    if (!found || setbacks > MAX_SETBACKS) return `found no way to ${name}, at ${place.floored()}`;
  }
  return ownerInSight(bot, name) ? undefined : whyUnseen(bot, name);
}

/** @type {(ctx: Context, name: string) => Promise<Entity>} */
async function reach(ctx, name) {
  const trouble = await approach(ctx, name);
  const owner = ownerInSight(ctx.bot, name);
  if (trouble || !owner) throw new Error(trouble ?? whyUnseen(ctx.bot, name));
  return owner;
}

/** @type {(ctx: Context, name?: string) => number} how long the way to an owner may take */
const secondsTo = ({ bot }, name) => 120 + 5 * (lastSeen(bot, name ?? '')?.distanceTo(feet(bot)) ?? 0);

module.exports = {
  ...{ ELBOW_ROOM, standingIn, whereabouts, isBeside },
  ...{ approach, reach, travelWithCare, secondsTo },
};
