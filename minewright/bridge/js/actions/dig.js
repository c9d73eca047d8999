const digging = require('../blocks/dig');
const { requireAllowed } = require('../manners/protection');
const { findDrops } = require('../perception/search');
const { hasSeen } = require('../perception/sight');
const { takeStance, walkUp } = require('../movement/stance');
const { confirmed, ticks } = require('../runtime/context');
const { AIR, UP, centre, feet, nameAt } = require('../perception/terrain');
const { requireTool } = require('../inventory/tools');

const SETTLING_TICKS = 10;

/** @type {(ctx: Context, position: Vec3) => Promise<void>} */
async function dig(ctx, position) {
  const { bot } = ctx;
  const isDone = () => bot.world.getColumnAt(position) && AIR.test(nameAt(bot, position));
  if (hasSeen(bot, position) && isDone()) return;
  if (!(await takeStance(ctx, position, { accept: (from) => !from.equals(position.plus(UP)) })))
    throw new Error(`found no way to ${position}`);
  if (isDone()) return;
  const name = nameAt(bot, position);
  requireTool(bot, name, { anyDrop: true });
  requireAllowed(bot, 'dig', position);
  if (digging.isDeadly(bot, position)) throw new Error(`the ${name} at ${position} is not safe to dig`);
  await digging.dig(ctx, position, true);
  const drops = () => findDrops(bot, 2, centre(position));
  // A server that lags may show a drop only after it would have settled.
  await Promise.all([ticks(ctx, SETTLING_TICKS), confirmed(ctx, () => drops().length, 0)]);
  // On foot only, since no other block is to be dug for the sake of a drop.
  for (const drop of drops()) {
    const accept = (/** @type {Vec3} */ from) => centre(from).xzDistanceTo(drop.position) < 1.2;
    if (await walkUp(ctx, position, { accept })) await confirmed(ctx, () => !drop.isValid, 1000);
  }
}

/** @type {(ctx: Context, position: Vec3) => number} */
const seconds = ({ bot }, position) => 120 + 5 * position.distanceTo(feet(bot));

module.exports = { dig, seconds };
