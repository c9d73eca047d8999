// Aiming a throw so that an owner picks it up, and the bot does not.

const { Vec3 } = require('vec3');
const { findWay } = require('../movement/footwork');
const { steer } = require('../movement/walk');
const { isSolid } = require('../perception/terrain');
const { isWater } = require('../perception/water');
const { ticks } = require('../runtime/context');
const { ELBOW_ROOM, standingIn } = require('./approach');

/** The game's figures for a thrown item, in blocks and ticks. */
const [HAND, SPEED, LIFT, GRAVITY, DRAG] = [1.32, 0.3, 0.1, 0.04, 0.98];
/** How many ticks' worth of its speed it slides on the ground. */
const SLIDE = 1.4;
/** A player takes what is within 1.4 blocks across. A throw scatters, so these leave room on both sides. */
const [SURELY_TAKEN, SURELY_LEFT] = [0.9, 1.9];
const PITCHES = Array.from({ length: 15 }, (_, step) => 0.5 - step / 10);
const FURTHEST = 4.5;

/** @type {(a: Vec3, b: Vec3) => number} */
const across = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.z - b.z));

/** @type {(bot: Bot, from: Vec3, yaw: number, pitch: number) => Vec3 | undefined} where it comes to rest, unless it hits a wall or burns */
function restingPlace(bot, from, yaw, pitch) {
  const level = SPEED * Math.cos(pitch);
  const velocity = new Vec3(-Math.sin(yaw) * level, SPEED * Math.sin(pitch) + LIFT, -Math.cos(yaw) * level);
  const item = from.offset(0, HAND, 0);
  for (let tick = 0; tick < 40; tick++) {
    velocity.y -= GRAVITY;
    if (isSolid(bot, item.translate(velocity.x, 0, velocity.z).floored())) return;
    const cell = item.translate(0, velocity.y, 0).floored();
    if (/^(lava|\w*fire|cactus)$/.test(bot.blockAt(cell, false)?.name ?? '')) return;
    if (isSolid(bot, cell) || isWater(bot, cell))
      return new Vec3(item.x + velocity.x * SLIDE, cell.y + 1, item.z + velocity.z * SLIDE);
    velocity.scale(DRAG);
  }
}

/** @type {(bot: Bot, from: Vec3, to: Vec3) => { yaw: number, pitch: number } | undefined} the best throw to a player there */
function bestThrow(bot, from, to) {
  const yaw = Math.atan2(from.x - to.x, from.z - to.z);
  const throws = PITCHES.flatMap((pitch) => {
    const rest = restingPlace(bot, from, yaw, pitch);
    const isGood = rest && rest.y > to.y - 0.5 && rest.y < to.y + 2 && across(rest, from) > SURELY_LEFT;
    return isGood && across(rest, to) < SURELY_TAKEN ? [{ yaw, pitch, miss: across(rest, to) }] : [];
  });
  return throws.sort((a, b) => a.miss - b.miss)[0];
}

/** @type {(ctx: Context, owner: Entity) => Promise<boolean>} steps to where a throw will do, if there is such a place, and takes aim */
async function aimAt(ctx, owner) {
  const { bot } = ctx;
  const price = (/** @type {Vec3} */ cell) => {
    const gap = standingIn(cell).distanceTo(owner.position);
    if (gap < Math.min(ELBOW_ROOM, bot.entity.position.distanceTo(owner.position))) return Infinity;
    return gap < FURTHEST && bestThrow(bot, standingIn(cell), owner.position) ? 0 : 1 + Math.abs(gap - 2.5);
  };
  const { cells, cost } = findWay(bot, price, { effort: 60 });
  if (cost) return false;
  await steer(ctx, cells);
  const aim = bestThrow(bot, bot.entity.position, owner.position);
  if (!aim) return false;
  await bot.look(aim.yaw, aim.pitch, true);
  // The server hears of the turn with the next tick.
  await ticks(ctx, 2);
  return true;
}

module.exports = { aimAt };
