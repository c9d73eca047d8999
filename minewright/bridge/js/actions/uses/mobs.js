// An item used on a mob: milking, shearing and feeding.

const { isYoung } = require('../../combat/mobs');
const { claim, mobKey } = require('../../crew/claims');
const { noteFed } = require('../../perception/deeds');
const { collect } = require('../../blocks/harvest');
const { hold, holdings } = require('../../inventory/inventory');
const { findDrops } = require('../../perception/search');
const { inLine } = require('../../perception/sight');
const { MOB_RANGE, mobsNear, shun } = require('../../perception/targets');
const { confirmed, ticks } = require('../../runtime/context');
const { eyes } = require('../../perception/terrain');
const { near, travel } = require('../../movement/walk');
const { uninterrupted } = require('../../inventory/windows');

const REACH = 2.9;
const CHASES = 6;

/** @type {(ctx: Context, item: string, kind: string) => Promise<void>} on the nearest that takes it */
async function useOnMob(ctx, item, kind) {
  // Twice as far as `explore` leaves it, since it may have wandered on.
  const mobs = mobsNear(ctx, kind, 2 * MOB_RANGE).slice(0, 8);
  if (!mobs.length) throw new Error(`no ${kind} is near; call explore('${kind}') first`);
  for (const mob of mobs) {
    if (item !== 'bucket' && !claim(mobKey(mob), 'action')) continue;
    const worked = (await approach(ctx, mob)) && (await offer(ctx, item, mob));
    // A cow gives milk without end, but a shorn sheep or a fed animal needs a few minutes.
    if (!worked || item !== 'bucket') shun(ctx, mob);
    if (worked) return;
  }
  throw new Error(`${item} did nothing to any ${kind} near; call explore('${kind}') for others`);
}

/** @type {(ctx: Context, mob: Entity) => Promise<boolean>} */
async function approach(ctx, mob) {
  const { bot } = ctx;
  const inReach = () =>
    mob.position.distanceTo(bot.entity.position) < REACH &&
    inLine(bot, eyes(bot), mob.position.offset(0, mob.height / 2, 0));
  for (let chase = 0; chase < CHASES && mob.isValid && !inReach(); chase++) {
    await travel(ctx, near(mob.position.floored(), 1.5));
  }
  return mob.isValid && inReach();
}

/** @type {(ctx: Context, item: string, mob: Entity) => Promise<boolean>} whether the mob took it */
async function offer(ctx, item, mob) {
  const { bot } = ctx;
  await hold(ctx, item);
  const state = () => JSON.stringify([holdings(bot)[item], bot.heldItem?.durabilityUsed]);
  const before = state();
  // mineflayer turns there slowly first, unless the bot faces it already.
  await bot.lookAt(mob.position.offset(0, 1, 0), true);
  bot.activateEntity(mob);
  if (!(await confirmed(uninterrupted(ctx), () => state() !== before, 1000))) return false;
  if (!/^(bucket|shears)$/.test(item) && !isYoung(bot, mob)) noteFed(mob);
  await ticks(uninterrupted(ctx), 2);
  if (item !== 'shears') return true;
  const drops = () => findDrops(bot, 3, mob.position);
  await confirmed(ctx, () => drops().length, 0);
  for (const drop of drops()) await collect(ctx, drop);
  return true;
}

module.exports = { useOnMob, approach, offer };
