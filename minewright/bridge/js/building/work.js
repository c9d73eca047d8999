// The work on one cell that is within reach.

const { press, put } = require('../blocks/build');
const { dig, floods, isDeadly } = require('../blocks/dig');
const { requireTool } = require('../inventory/tools');
const { uninterrupted } = require('../inventory/windows');
const { requireAllowed } = require('../manners/protection');
const { noteBuilt } = require('../perception/deeds');
const { isBuilt } = require('../perception/places');
const { findEntities } = require('../perception/search');
const { peerAt } = require('../perception/sight');
const { centre, nameAt } = require('../perception/terrain');
const { confirmed } = require('../runtime/context');
const { otherHalf } = require('./plan');
const { isAir } = require('./states');

/** @typedef {import('./plan').Wanted} Wanted */

const LONGEST_BY_HAND_MS = 2000;
const STORES = /(chest|barrel|shulker_box)$/;

/**
 * A server refuses a block where a mob or a player is (mineflayer#2757).
 * @type {(bot: Bot, cell: Vec3, counts?: (entity: Entity) => boolean) => boolean}
 */
const occupied = (bot, cell, counts = () => true) =>
  findEntities(bot, 3, centre(cell))
    .filter(counts)
    .some(({ name, position, width, height }) => {
      const { x, y, z } = position
        .offset(0, height / 2, 0)
        .minus(centre(cell))
        .abs();
      return (
        name !== 'item' &&
        name !== 'experience_orb' &&
        Math.max(x, z) < (1 + width) / 2 &&
        y < (1 + height) / 2
      );
    });

/** @type {(ctx: Context, wanted: Wanted, click: import('../blocks/build').Click) => Promise<boolean>} whether it was placed */
async function lay(ctx, wanted, click) {
  const { cell, state } = wanted;
  if (!(await put(ctx, String(state.item), cell, click))) return false;
  await claim(ctx, wanted);
  return true;
}

/** @type {(ctx: Context, wanted: Wanted) => Promise<void>} notes the block that is there as built, with its other half */
async function claim(ctx, wanted) {
  const { bot } = ctx;
  const block = nameAt(bot, wanted.cell);
  const cells = [wanted, otherHalf(wanted) ?? []].flat().map(({ cell }) => cell);
  await confirmed(uninterrupted(ctx), () => cells.every((cell) => nameAt(bot, cell) === block), 1000);
  for (const cell of cells)
    if (nameAt(bot, cell) === block && !isBuilt(bot, cell)) noteBuilt(ctx, cell, wanted.state.item);
}

/** @type {(bot: Bot, wanted: Wanted) => void} throws if what is there is not to be dug */
function requireDiggable(bot, { cell }) {
  const name = nameAt(bot, cell);
  requireAllowed(bot, 'dig', cell);
  if (STORES.test(name)) throw new Error(`a ${name} is there, which may hold things; dig it yourself`);
  // The drop is not wanted, so a hand will do for snow. On rock it would take too long.
  const byHand = bot.blockAt(cell, false)?.digTime(null, false, false, false) ?? Infinity;
  if (byHand > LONGEST_BY_HAND_MS || !bot.registry.blocksByName[name].diggable)
    requireTool(bot, name, { anyDrop: true });
}

/** @type {(ctx: Context, job: import('./site').Job) => Promise<void>} */
async function clear(ctx, job) {
  const { bot } = ctx;
  requireDiggable(bot, job);
  if (isDeadly(bot, job.cell)) throw new Error('it is not safe to dig, for lava or for what would fall');
  if (isAir(job.state) && !job.temporary && floods(bot, job.cell))
    throw new Error('digging would let water in');
  await dig(ctx, job.cell);
  // It knows what it has emptied, though a wall may hide that before its next look round.
  peerAt(bot, job.cell);
}

/** @type {(ctx: Context, wanted: Wanted) => Promise<boolean>} opens or shuts it, and says whether it moved */
async function swing(ctx, { cell }) {
  const was = ctx.bot.world.getBlockStateId(cell);
  await press(ctx, cell);
  return confirmed(ctx, () => ctx.bot.world.getBlockStateId(cell) !== was, 2000);
}

module.exports = { occupied, lay, claim, requireDiggable, clear, swing };
