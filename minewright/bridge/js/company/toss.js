// Aiming a throw so that one player gets it, and neither the bot nor a mate who stands by.

const { Vec3 } = require('vec3');
const { matesAround } = require('../crew/mates');
const { findWay } = require('../movement/footwork');
const { steer } = require('../movement/walk');
const { isSolid } = require('../perception/terrain');
const { isWater } = require('../perception/water');
const { ticks } = require('../runtime/context');
const { ELBOW_ROOM, standingIn } = require('./approach');

/**
 * @typedef {{ yaw: number, pitch: number }} Aim
 * @typedef {{ aims(from: Vec3, to: Vec3): Aim[], within: number, below: number }} Style
 *   the throws to try, and how far from the player, and under their feet, one may end
 */

/** The game's figures for a thrown item, in blocks and ticks. */
const [HAND, SPEED, LIFT, GRAVITY, DRAG, FRICTION, HEIGHT] = [1.32, 0.3, 0.1, 0.04, 0.98, 0.6, 0.25];
/** Nobody can pick a throw up before this. */
const PICKUP_DELAY_TICKS = 40;
/** A player takes what is within 1.4 blocks across. A throw scatters, so these leave room on both sides. */
const [SURELY_TAKEN, JUST_LEFT, SURELY_LEFT] = [0.9, 1.5, 1.9];
/** How much higher or lower than it was aimed a throw may start. By a ledge, that decides where it ends. */
const SCATTER = 0.05;
/** The steep ones are for water, through which an item glides on. */
const PITCHES = Array.from({ length: 19 }, (_, step) => 0.5 - step / 10);
const FURTHEST = 4.5;

/** @type {Style} */
const AT_THEIR_FEET = {
  aims: (from, to) => PITCHES.map((pitch) => ({ yaw: Math.atan2(from.x - to.x, from.z - to.z), pitch })),
  within: SURELY_TAKEN,
  below: 0.5,
};
/** For a mate, who fetches it. @type {Style} */
const NEAR_THEM = {
  aims: () =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((eighths) =>
      [0.3, -0.2, -1].map((pitch) => ({ yaw: (eighths * Math.PI) / 4, pitch })),
    ),
  within: 4,
  below: 1.5,
};

/** @type {(a: Vec3, b: Vec3) => number} */
const across = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z));

/** @type {(bot: Bot, from: Vec3, aim: Aim, lift?: number) => Vec3 | undefined} where it is when it can be picked up, unless it burns */
function restingPlace(bot, from, { yaw, pitch }, lift = LIFT) {
  const level = SPEED * Math.cos(pitch);
  const velocity = new Vec3(-Math.sin(yaw) * level, SPEED * Math.sin(pitch) + lift, -Math.cos(yaw) * level);
  const item = from.offset(0, HAND, 0);
  /** @type {(x: number, y: number, z: number) => boolean} */
  const hits = (x, y, z) => isSolid(bot, item.offset(x, y, z).floor());
  for (let tick = 0; tick < PICKUP_DELAY_TICKS; tick++) {
    if (!isWater(bot, item.floored())) velocity.y -= GRAVITY;
    const lands = velocity.y < 0 && hits(0, velocity.y, 0);
    if (lands) item.y = Math.floor(item.y + velocity.y) + 1;
    if (lands || (velocity.y > 0 && hits(0, velocity.y + HEIGHT, 0))) velocity.y = 0;
    item.y += velocity.y;
    if (hits(velocity.x, 0, 0)) velocity.x = 0;
    if (hits(velocity.x, 0, velocity.z)) velocity.z = 0;
    item.translate(velocity.x, 0, velocity.z);
    const { name } = bot.registry.blocksByStateId[bot.world.getBlockStateId(item.floored())] ?? {};
    if (/^(lava|\w*fire|cactus)$/.test(name ?? '')) return;
    velocity.scale(lands ? DRAG * FRICTION : DRAG);
    if (lands && velocity.norm() < 0.01) break;
  }
  return item;
}

/** @type {(bot: Bot, from: Vec3, taker: Entity, style: Style) => Aim | undefined} */
function bestThrow(bot, from, taker, { aims, within, below }) {
  const to = taker.position;
  const bystanders = [from, ...matesAround(bot).flatMap((mate) => (mate === taker ? [] : mate.position))];
  /** @type {(rest: Vec3 | undefined, gap: number) => boolean} */
  const isLeft = (rest, gap) =>
    rest !== undefined && bystanders.every((place) => across(rest, place) > gap || place.y > rest.y + 2);
  const isSteady = (/** @type {Aim} */ aim) =>
    [LIFT - SCATTER, LIFT + SCATTER].every((lift) => isLeft(restingPlace(bot, from, aim, lift), JUST_LEFT));
  const throws = aims(from, to).flatMap((aim) => {
    const rest = restingPlace(bot, from, aim);
    if (!rest || rest.y <= to.y - below || rest.y >= to.y + 2 || across(rest, to) >= within) return [];
    return isLeft(rest, SURELY_LEFT) ? [{ ...aim, miss: across(rest, to) }] : [];
  });
  return throws.sort((a, b) => a.miss - b.miss).find(isSteady);
}

/** @type {(ctx: Context, taker: Entity, style?: Style) => Promise<boolean>} steps to where a throw will do, if there is such a place, and takes aim */
async function aimAt(ctx, taker, style = AT_THEIR_FEET) {
  const { bot } = ctx;
  const price = (/** @type {Vec3} */ cell) => {
    const gap = standingIn(cell).distanceTo(taker.position);
    if (gap < Math.min(ELBOW_ROOM, bot.entity.position.distanceTo(taker.position))) return Infinity;
    return gap < FURTHEST && bestThrow(bot, standingIn(cell), taker, style) ? 0 : 1 + Math.abs(gap - 2.5);
  };
  const { cells, cost } = findWay(bot, price, { effort: 60 });
  if (cost) return false;
  await steer(ctx, cells);
  const aim = bestThrow(bot, bot.entity.position, taker, style);
  if (!aim) return false;
  await bot.look(aim.yaw, aim.pitch, true);
  // The server hears of the turn with the next tick.
  await ticks(ctx, 2);
  return true;
}

module.exports = { NEAR_THEM, PICKUP_DELAY_TICKS, aimAt };
