// Going after one mob until it is dead, and taking what it drops.

const { HEALS_AT } = require('../inventory/food');
const { holdings } = require('../inventory/inventory');
const { confirmed, eachTick, ticks, within } = require('../runtime/context');
const { near, travel } = require('../movement/walk');
const { findDrops } = require('../perception/search');
const { surfaceOver } = require('../perception/water');
const { DOWN, isSolid } = require('../perception/terrain');
const { hasShotAt, loose } = require('./archery');
const { sharesWaterWith } = require('./diving');
const { isAlight } = require('./effects');
const { wasHit } = require('./hits');
const { isBrink } = require('./ledges');
const { fight } = require('./melee');
const { isAlive, isAngry, isDead, tacticFor } = require('./mobs');
const { gather } = require('./spoils');
const { canHit, distance } = require('./threats');

const CHASES = 5;
const ARROWS = 6;
/** How far from a body its drops may lie. */
const SCATTER = 4;
/** How high over the ground a mob can still be hit. */
const WITHIN_REACH = 3.8;
/** A blaze sinks by itself, in about this long. */
const SINKING_TICKS = 100;
/** An angry enderman teleports back from afar, and runs the rest, in about this long. */
const RETURN_TICKS = 120;
/** The health to pick a fight with an enderman on, and how long to wait for it. */
const [FIT, HEALING_TICKS] = [15, 600];

/** @type {(bot: Bot, mob: Entity) => Vec3 | undefined} the cell to stand in under it, if it flies low over firm ground */
function groundUnder(bot, mob) {
  const cell = mob.position.floored();
  if (isBrink(bot, cell)) return;
  for (; mob.position.y - cell.y < WITHIN_REACH; cell.y--) if (isSolid(bot, cell.plus(DOWN))) return cell;
}

/** @type {(ctx: Context, mob: Entity) => Promise<Vec3 | undefined>} shoots one that flies out of reach, or waits for it to sink */
async function bringDown(ctx, mob) {
  const { bot } = ctx;
  const isAloft = () => isAlive(mob) && !canHit(bot, mob) && (mob.name === 'ghast' || !groundUnder(bot, mob));
  for (let arrows = 0; arrows < ARROWS && isAloft() && hasShotAt(ctx, mob); arrows++) {
    const flight = await loose(ctx, mob).catch(() => ctx.signal.throwIfAborted());
    if (flight) await wasHit(ctx, mob, Date.now(), flight);
  }
  await eachTick(ctx, (tick) => !isAloft() || tick > SINKING_TICKS);
  return isAlive(mob) && !isAloft() ? groundUnder(bot, mob) : undefined;
}

/** @type {(ctx: Context, mob: Entity) => Promise<boolean>} waits for an angry enderman, and says whether it came */
async function comesBack(ctx, mob) {
  if (mob.name !== 'enderman') return false;
  await within(ctx, RETURN_TICKS, () => !isAlive(mob) || !isAngry(mob) || canHit(ctx.bot, mob));
  return isAlive(mob) && isAngry(mob) && canHit(ctx.bot, mob);
}

/** @type {(ctx: Context, mob: Entity) => Promise<void>} there is no running from an enderman, so it heals before it angers one */
async function getFit(ctx, mob) {
  const { bot } = ctx;
  const isMending = () => isAlight(bot) || (bot.health < FIT && bot.food >= HEALS_AT);
  const mayWait = () => mob.name === 'enderman' && isAlive(mob) && !isAngry(mob) && isMending();
  if (mayWait()) await within(ctx, HEALING_TICKS, () => !mayWait());
}

/** @type {(ctx: Context, mob: Entity) => Promise<boolean>} whether it died */
async function kill(ctx, mob) {
  await getFit(ctx, mob);
  for (let chase = 0; chase < CHASES && isAlive(mob); chase++) {
    // Every other time it goes to look, as one may be too tall for the way to the bot.
    if (chase % 2 === 0 && (await comesBack(ctx, mob))) await fight(ctx, mob);
    if (!isAlive(mob)) break;
    const cell = tacticFor(mob) === 'gunner' ? await bringDown(ctx, mob) : mob.position.floored();
    if (!cell) continue;
    // A fight keeps to open ground nearby. Getting that far may take digging or building.
    const surface = surfaceOver(ctx.bot, cell);
    const [place, range] = [surface ?? cell, chase || surface ? 2 : 8];
    const isNear = sharesWaterWith(ctx.bot, mob)
      ? !chase && distance(ctx.bot, mob) < 8
      : distance(ctx.bot, mob) <= range;
    if (!isNear && !(await travel(ctx, near(place, range))) && !(await comesBack(ctx, mob))) break;
    await fight(ctx, mob);
  }
  if (isDead(mob)) await loot(ctx, mob);
  return isDead(mob);
}

/** @type {(ctx: Context, mob: Entity) => Promise<void>} */
async function loot(ctx, mob) {
  const { bot } = ctx;
  const before = JSON.stringify(holdings(bot));
  let taken = false;
  /** @type {import('mineflayer').BotEvents['playerCollect']} */
  const noteTaken = (collector, drop) => {
    taken ||= collector === bot.entity && drop.name === 'item';
  };
  bot.on('playerCollect', noteTaken);
  try {
    // Drops scatter, and cannot be taken for half a second. A server that lags may not even have shown them by then.
    const hasDropped = () => taken || findDrops(bot, SCATTER, mob.position).length;
    await Promise.all([ticks(ctx, 10), confirmed(ctx, hasDropped, 0)]);
    await gather(ctx, mob.position.clone(), SCATTER);
    if (taken) await confirmed(ctx, () => JSON.stringify(holdings(bot)) !== before, 1000);
  } finally {
    bot.off('playerCollect', noteTaken);
  }
}

module.exports = { kill, loot };
