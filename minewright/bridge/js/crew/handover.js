// Items passing between mates. Both sides work toward a state, so either may be repeated, or killed at any moment.

const { dig, mayClear } = require('../blocks/dig');
const { collect } = require('../blocks/harvest');
const { isBeside, standingIn } = require('../company/approach');
const { NEAR_THEM, PICKUP_DELAY_TICKS, aimAt } = require('../company/toss');
const { hasRoomFor, have, holdings } = require('../inventory/inventory');
const { throwOut } = require('../inventory/throwing');
const { uninterrupted } = require('../inventory/windows');
const { adopt, leaveForMate } = require('../manners/belongings');
const { near, travel } = require('../movement/walk');
const { stackOf, throwerOf } = require('../perception/drops');
const { DOWN, SIDES, UP, feet, isSolid } = require('../perception/terrain');
const { eachTick, ticks, unless, within } = require('../runtime/context');

/** @typedef {import('../inventory/chests').Items} Items */

/** How far from the taker a drop is fetched, and how long it waits with nothing to fetch. */
const [RANGE, PATIENCE_TICKS] = [8, 200];
/** By then a throw has landed. */
const FLIGHT_TICKS = 20;
const TRIES = 3;

/** When the giver first counted on each drop to be fetched. @type {WeakMap<Entity, number>} */
const countedOn = new WeakMap();

/** @type {(bot: Bot, item: string, place: Vec3) => Entity[]} whoever's they are */
const dropsNear = (bot, item, place) =>
  Object.values(bot.entities).filter(
    (drop) =>
      drop.name === 'item' && drop.position.distanceTo(place) <= RANGE && stackOf(drop)?.name === item,
  );

/** @type {(bot: Bot, name: string) => Entity} */
function mateNamed(bot, name) {
  const mate = bot.players[name]?.entity;
  if (mate?.isValid) return mate;
  throw new Error(
    bot.players[name] ? `${name} is too far off; go there first` : `${name} is not in the game`,
  );
}

/** @type {(bot: Bot, item: string, mate: Entity) => number} lying there already, but for what the mate has had time to fetch and has not */
function awaiting(bot, item, mate) {
  let count = 0;
  for (const drop of dropsNear(bot, item, mate.position)) {
    const since = countedOn.get(drop) ?? Date.now();
    countedOn.set(drop, since);
    if (Date.now() - since < PATIENCE_TICKS * 50) count += stackOf(drop)?.count ?? 0;
  }
  return count;
}

/** @type {(ctx: Context, deliveries: Record<string, { left: number }>, name: string) => Promise<void>} each is struck off as it is thrown */
async function handTo(ctx, deliveries, name) {
  const { bot } = ctx;
  const due = Object.entries(deliveries)
    .map(([item, { left }]) => ({ item, count: left - awaiting(bot, item, mateNamed(bot, name)) }))
    .filter(({ count }) => count > 0);
  if (!due.length) return;
  const keep = { ...ctx.keep, ...Object.fromEntries(due.map(({ item }) => [item, Infinity])) };
  await takeAim({ ...ctx, keep }, name);

  /** @type {Entity[]} */
  const thrown = [];
  const noteThrown = (/** @type {Entity} */ drop) => {
    if (drop.name !== 'item' || !throwerOf(bot, drop.position)) return;
    thrown.push(drop);
    leaveForMate(drop);
  };
  bot.on('entitySpawn', noteThrown);
  try {
    for (const { item, count } of due) {
      deliveries[item].left = 0;
      await throwOut(uninterrupted(ctx), item, count);
    }
    // Standing still meanwhile, it cannot take them back, and the next look at the two inventories shows them.
    await within(ctx, PICKUP_DELAY_TICKS + 10, () => thrown.length && thrown.every((drop) => !drop.isValid));
  } finally {
    bot.off('entitySpawn', noteThrown);
  }
}

/** @type {(ctx: Context, name: string) => Promise<void>} */
async function takeAim(ctx, name) {
  const { bot } = ctx;
  const aim = async () =>
    (await aimAt(ctx, mateNamed(bot, name))) || aimAt(ctx, mateNamed(bot, name), NEAR_THEM);
  for (let tries = 0; tries < TRIES; tries++) {
    const place = mateNamed(bot, name).position.clone();
    const isEnd = (/** @type {Vec3} */ cell) => isBeside(bot, standingIn(cell), place, 4);
    if (!(await travel(ctx, { ...near(place.floored(), 0), isEnd })))
      throw new Error(`found no way to ${name}, at ${place.floored()}`);
    if ((await aim()) || ((await digLane(ctx, mateNamed(bot, name), 2 + tries)) && (await aim()))) return;
    await ticks(ctx, 10);
  }
  throw new Error(`found no room to throw to ${name}; meet somewhere more open`);
}

/** @type {(ctx: Context, mate: Entity, length: number) => Promise<boolean>} digs or bridges a line from the mate, and stands at its end */
async function digLane(ctx, mate, length) {
  const { bot } = ctx;
  const start = mate.position.offset(0, 0.5, 0).floored();
  const lanes = SIDES.map((side) => {
    const floor = Array.from({ length }, (_, far) => start.plus(side.scaled(far + 1)));
    const inTheWay = floor.flatMap((cell) => [cell.plus(UP), cell]).filter((cell) => isSolid(bot, cell));
    const gaps = floor.filter((cell) => !isSolid(bot, cell.plus(DOWN))).length;
    return { floor, inTheWay, gaps };
  });
  const [lane] = lanes
    .filter(({ inTheWay, gaps }) => inTheWay.length + gaps && inTheWay.every((cell) => mayClear(bot, cell)))
    .sort((a, b) => a.gaps - b.gaps || a.inTheWay.length - b.inTheWay.length);
  if (!lane || !(await travel(ctx, near(start, 0)))) return false;
  for (const cell of lane.inTheWay) {
    if (!mayClear(bot, cell)) return false;
    await dig(ctx, cell);
  }
  return travel(ctx, near(lane.floor[length - 1], 0));
}

/** @type {(ctx: Context, totals: Items) => Promise<Items>} picks up until it holds them, and says what it gained */
async function takeOver(ctx, totals) {
  const { bot } = ctx;
  const [spot, before] = [ctx.call.from ?? feet(bot), holdings(bot)];
  const lacking = () => Object.keys(totals).filter((item) => have(ctx, item) < totals[item]);
  const lying = () => lacking().flatMap((item) => dropsNear(bot, item, spot));
  /** @type {Set<Entity>} */
  const tried = new Set();
  const next = () => lying().find((drop) => !tried.has(drop) && hasRoomFor(bot, stackOf(drop)?.name ?? ''));
  const adoptAll = () => {
    for (const drop of lying()) adopt(bot, drop);
  };
  bot.on('physicsTick', adoptAll);
  try {
    while (lacking().length) {
      await eachTick(ctx, (tick) => !lacking().length || Boolean(next()) || tick > PATIENCE_TICKS);
      const drop = next();
      if (!drop) break;
      tried.add(drop);
      await unless(
        { ...ctx, keep: { ...ctx.keep, ...totals } },
        () => !drop.isValid,
        (fetching) => ticks(fetching, FLIGHT_TICKS).then(() => collect(fetching, drop)),
      );
    }
  } finally {
    bot.off('physicsTick', adoptAll);
  }
  const item = lacking().find((one) => totals[one] < Infinity || !have(ctx, one));
  if (item) throw new Error(whyLacking(ctx, item, spot));
  const gains = Object.keys(totals).map((one) => [one, have(ctx, one) - (before[one] ?? 0)]);
  return Object.fromEntries(gains.filter(([, count]) => Number(count) > 0));
}

/** @type {(ctx: Context, item: string, spot: Vec3) => string} */
function whyLacking(ctx, item, spot) {
  if (!hasRoomFor(ctx.bot, item)) return `the inventory has no room for ${item}`;
  if (dropsNear(ctx.bot, item, spot).length) return `could not reach the ${item}`;
  return `the bot holds ${have(ctx, item)} ${item}, and no more was thrown in ${PATIENCE_TICKS / 20} seconds`;
}

module.exports = { handTo, takeOver };
