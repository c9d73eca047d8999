// One arrow from a full draw, with lead and drop. The string is let down if the shot is not clear.

const { Vec3 } = require('vec3');
const { speed } = require('../../../system/clock');
const { have, hold } = require('../inventory/inventory');
const { noteStruck } = require('../perception/deeds');
const { BODY, DRAGON, partsOf } = require('../perception/dragon');
const { placeOf, velocityOf } = require('../perception/motion');
const { eyes, nameAt, swimming } = require('../perception/terrain');
const { eachTick } = require('../runtime/context');
const { MISSILES, anglesOf, arcTo, firstBlock, flownTo } = require('./ballistics');
const { meetsGaze } = require('./gaze');
const { isAlive, isBystander } = require('./mobs');

/**
 * @typedef {{ position: Vec3, width: number, height: number }} Box
 * @typedef {{ velocity: Vec3, ticks: number, trouble?: string, passing?: boolean }} Shot `passing` if the trouble may walk off
 */

const { arrow: ARROW } = MISSILES;
const DRAW_TICKS = 20;
/** How long it keeps the bow drawn for a clear shot. */
const PATIENCE_TICKS = 40;
/** The server acts on a release a tick or two later. */
const DELAY_TICKS = 1.5;
/** The points of a box to try: how far up, and how far aside. */
const MARKS = [0.5, 0.7, 0.9].flatMap((up) => [0, -0.35, 0.35].map((aside) => [up, aside]));
/** An arrow hits what it passes within 0.3 of, and strays a little. */
const [GRAZE, BERTH] = [0.3, 0.9];
/** In blocks a tick. A shot that is still clear when it leaves this much lower is preferred. */
const STRAY = 0.025;
/** A miss flies on. */
const OVERSHOOT_TICKS = 6;
/** In ticks. */
const LONGEST_LEAD = 50;
const STILL = new Vec3(0, 0, 0);

/** @param {Bot} bot */
const nock = (bot) => eyes(bot).offset(0, -0.1, 0);

/** @type {(box: Box, point: Vec3, margin: number) => boolean} */
const contains = ({ position, width, height }, { x, y, z }, margin) =>
  Math.max(Math.abs(x - position.x), Math.abs(z - position.z)) <= width / 2 + margin &&
  Math.abs(y - position.y - height / 2) <= height / 2 + margin;

/** @type {(bot: Bot, target: Entity | Vec3) => { box: Box, drift: Vec3 }} as it will be when the arrow leaves */
function markOf(bot, target) {
  if (!('id' in target))
    return { box: { position: target.offset(0, -0.5, 0), width: 1, height: 1 }, drift: STILL };
  const { position, width, height } =
    target.name === DRAGON ? partsOf(bot, target)[BODY] : { ...target, position: placeOf(target) };
  const drift = velocityOf(target);
  // What jumps or is knocked up comes down again.
  if (!/^(ender_dragon|ghast|blaze|phantom)$/.test(target.name ?? '')) drift.y = 0;
  return { box: { position: position.plus(drift.scaled(DELAY_TICKS)), width, height }, drift };
}

/** @type {(bot: Bot, others: Entity[], shot: Shot, box: Box) => Shot} with what is in its way */
function checked(bot, others, shot, box) {
  const from = nock(bot);
  let hasArrived = false;
  for (let tick = 0; tick < shot.ticks + OVERSHOOT_TICKS; tick++) {
    const [start, end] = [tick, tick + 1].map((ticks) => flownTo(ARROW, from, shot.velocity, ticks));
    const block = firstBlock(bot, start, end);
    const step = (block?.point ?? end).minus(start).scaled(1 / 8);
    for (let part = 1; part <= 8; part++) {
      const point = start.plus(step.scaled(part));
      hasArrived ||= contains(box, point, GRAZE / 3);
      // The gaps in a cage are narrower than an arrow strays.
      if (!hasArrived && nameAt(bot, point.floored()) === 'iron_bars')
        return { ...shot, trouble: `the iron_bars at ${point.floored()} is in the way` };
      const other = others.find((one) => contains(one, point, BERTH));
      if (other) return { ...shot, trouble: `the ${other.name} is in the line of fire`, passing: true };
    }
    if (block && !hasArrived) return { ...shot, trouble: `the ${block.name} at ${block.cell} is in the way` };
    if (block) break;
  }
  return meetsGaze(bot, ...anglesOf(shot.velocity))
    ? { ...shot, trouble: 'aiming there would look an enderman in the face', passing: true }
    : shot;
}

/** @type {(bot: Bot, target: Entity | Vec3) => Shot} a clear one if there is any */
function planShot(bot, target) {
  const { box, drift } = markOf(bot, target);
  const from = nock(bot);
  const [yaw] = anglesOf(box.position.minus(from));
  const across = new Vec3(Math.cos(yaw), 0, -Math.sin(yaw)).scaled(box.width);
  const isAlongside = (/** @type {Entity} */ { position }) =>
    Math.abs(position.minus(from).dot(across.unit())) < 4 + LONGEST_LEAD * drift.norm();
  const others = Object.values(bot.entities).filter(
    (one) =>
      one !== bot.entity && one !== target && isAlongside(one) && isAlive(one) && isBystander(bot, one),
  );
  /** @type {Shot | undefined} */
  let best;
  for (const [up, aside] of MARKS) {
    const arc = arcTo(
      ARROW,
      from,
      box.position.offset(0, up * box.height, 0).plus(across.scaled(aside)),
      drift,
    );
    if (!arc) continue;
    const met = { ...box, position: box.position.plus(drift.scaled(arc.ticks)) };
    const shot = checked(bot, others, arc, met);
    const low = { ...arc, velocity: arc.velocity.offset(0, -STRAY, 0) };
    if (!shot.trouble && !checked(bot, [], low, met).trouble) return shot;
    if (!best || (best.trouble && !shot.trouble)) best = shot;
  }
  const line = box.position.minus(from);
  const trouble = `it is out of range, ${Math.round(Math.hypot(line.x, line.z))} blocks across and ${Math.round(line.y)} up`;
  return best ?? { velocity: line, ticks: 0, trouble };
}

/** Changing the slot is the one way to let the string down. @param {Bot} bot */
function letDown(bot) {
  const slot = bot.quickBarSlot;
  bot.setQuickBarSlot((slot + 1) % 9);
  bot.deactivateItem();
  bot.setQuickBarSlot(slot);
}

/**
 * Draws and shoots, or throws with the arrow unspent.
 * @type {(ctx: Context, target: Entity | Vec3) => Promise<number | undefined>} the ticks of flight, unless the target went first
 */
async function loose(ctx, target) {
  const { bot } = ctx;
  const isGone = () => 'id' in target && !isAlive(target);
  let shot = planShot(bot, target);
  if (shot.trouble && !shot.passing) throw new Error(shot.trouble);
  await hold(ctx, 'bow');
  // A server that is a little behind would count a weaker draw.
  const draw = DRAW_TICKS + 2 + speed() / 2;
  const drawnAt = Date.now() + draw * 50;
  let [isAimed, isLoosed] = [false, false];
  bot.activateItem();
  try {
    await eachTick(ctx, (tick) => {
      bot.setControlState('jump', swimming(bot));
      if (isGone()) return true;
      // The server has heard by now where the last tick aimed.
      if (isAimed) {
        bot.deactivateItem();
        isLoosed = true;
        return true;
      }
      const isDrawn = tick >= draw && Date.now() >= drawnAt;
      if (tick % 5 === 1 || (isDrawn && !shot.trouble)) shot = planShot(bot, target);
      bot.look(...anglesOf(shot.velocity), true);
      // Its own motion would be added to the arrow's.
      const isSteady = Math.hypot(bot.entity.velocity.x, bot.entity.velocity.z) < 0.03;
      isAimed = isDrawn && !shot.trouble && (isSteady || tick > draw + 10);
      // Ticks that are being made up can outrun the clock, and a clear shot is then waited for.
      return Boolean(shot.trouble) && tick > draw + PATIENCE_TICKS;
    });
  } finally {
    if (!isLoosed) letDown(bot);
  }
  if (!isLoosed && !isGone()) throw new Error(shot.trouble);
  if (isLoosed && 'id' in target) noteStruck(target);
  return isLoosed ? shot.ticks : undefined;
}

/** @type {(ctx: Context) => boolean} whether it has a bow, and an arrow that the plan does not keep */
const canSpareArrow = (ctx) => have(ctx, 'bow') > 0 && have(ctx, 'arrow') > (ctx.keep.arrow ?? 0);

/** @type {(ctx: Context, mob: Entity) => boolean} */
const hasShotAt = (ctx, mob) => canSpareArrow(ctx) && !planShot(ctx.bot, mob).trouble;

module.exports = { loose, hasShotAt };
