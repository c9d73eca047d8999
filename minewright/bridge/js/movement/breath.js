// How long the bot can stay under water, and going down on one breath.

const { eachTick } = require('../runtime/context');
const { UP, centre, eyes, feet, isSolid, swimming } = require('../perception/terrain');
const { ticksOnBottom } = require('../inventory/tools');
const { submerged, surfaceOver } = require('../perception/water');

const AIR_SUPPLY = 1;
const FULL_BREATH = 300;
/** What is kept for finding a way out from under a roof. */
const WIDE_RESERVE = 180;
/** Up or down, with a little to spare. */
const TICKS_PER_BLOCK = 8;
/** A drop can be taken after ten, and the server's word takes a few more. */
const DROP_TICKS = 20;
/** To get its footing by the next block, and to set off upward after it. */
const SETTLING_TICKS = 30;
/** How many times longer a dig takes with no ground underfoot. */
const AFLOAT = 5;
/** What the sneak key adds to a swimmer's fall in each tick. prismarine-physics leaves it out. */
const SNEAK_SINK = 0.04;

/** In ticks. `bot.oxygenLevel` takes on the air of any mob nearby (mineflayer#3985). */
const breath = (/** @type {Bot} */ bot) => Number(bot.entity.metadata[AIR_SUPPLY] ?? FULL_BREATH);

/** @type {(depth: number) => number} the breath to keep, with air that far straight above */
const reserve = (depth) => Math.min(WIDE_RESERVE, 50 + TICKS_PER_BLOCK * depth);

/** @param {Bot} bot */
function mustSurface(bot) {
  if (breath(bot) >= WIDE_RESERVE || !submerged(bot)) return false;
  const head = eyes(bot).floored();
  const top = surfaceOver(bot, head);
  return !top || breath(bot) < reserve(top.y - head.y + 1);
}

/** @type {(bot: Bot, cell: Vec3) => boolean} while it swims, on what it keeps for getting out from under a roof */
function digsOnReserve(bot, cell) {
  const block = bot.blockAt(cell);
  return block !== null && AFLOAT * ticksOnBottom(bot, block) + SETTLING_TICKS < WIDE_RESERVE;
}

/** @type {(ctx: Context) => Promise<void>} swims straight up, and treads water until its lungs are full */
const catchBreath = (ctx) =>
  eachTick(ctx, (tick) => {
    ctx.bot.clearControlStates();
    ctx.bot.setControlState('jump', swimming(ctx.bot));
    return (!submerged(ctx.bot) && breath(ctx.bot) >= FULL_BREATH) || tick > FULL_BREATH;
  });

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} where to dive from, if it lies too deep to wade to and one breath digs it */
function divingPlace(bot, cell) {
  const top = surfaceOver(bot, cell.plus(UP));
  const block = top && bot.blockAt(cell);
  if (!top || !block) return;
  const depth = top.y - cell.y;
  const needed = TICKS_PER_BLOCK * depth + ticksOnBottom(bot, block) + reserve(depth);
  return depth > 1 && needed < FULL_BREATH ? top : undefined;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} whether it is down beside the block already, with the breath to dig it */
function isDownAt(bot, cell) {
  const here = feet(bot);
  if (!submerged(bot) || cell.xzDistanceTo(here) > 1.5 || cell.y > here.y || cell.y < here.y - 2)
    return false;
  const [top, block] = [divingPlace(bot, cell), bot.blockAt(cell)];
  if (!top || !block) return false;
  return breath(bot) > ticksOnBottom(bot, block) + SETTLING_TICKS + DROP_TICKS + reserve(top.y - cell.y + 1);
}

/** @type {(ctx: Context, cell: Vec3) => Promise<void>} to stand on the block, since a swimmer digs five times slower */
async function dive(ctx, cell) {
  const { bot } = ctx;
  if (!isDownAt(bot, cell)) await catchBreath(ctx);
  bot.clearControlStates();
  bot.setControlState('sneak', true);
  await eachTick(ctx, (tick) => {
    const { position, velocity, onGround } = bot.entity;
    const { x, z } = centre(cell).minus(position.plus(velocity.scaled(4)));
    const adrift = Math.hypot(x, z) > 0.15;
    if (adrift) bot.look(Math.atan2(-x, -z), -1, true);
    bot.setControlState('forward', adrift);
    if (swimming(bot)) velocity.y -= SNEAK_SINK;
    // Kelp is nothing to stand on.
    return onGround || position.y < cell.y + (isSolid(bot, cell) ? -1 : 1) || tick > FULL_BREATH;
  });
  bot.clearControlStates();
}

module.exports = {
  DROP_TICKS,
  SNEAK_SINK,
  mustSurface,
  digsOnReserve,
  catchBreath,
  divingPlace,
  isDownAt,
  dive,
};
