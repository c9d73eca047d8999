// An item used on a block: hoes, seeds, bone meal and anything else that is a right click on its top.

const { press } = require('../build');
const { noteBuilt, noteScaffolding } = require('../deeds');
const { dig, uncover } = require('../dig');
const { hold, holdings } = require('../inventory');
const { CROP, blocksNear, isRipe } = require('../targets');
const { confirmed } = require('../task');
const { AIR, SIDES, UP, feet, isSolid, nameAt } = require('../terrain');
const { near, nearest, travel } = require('../walk');
const { uninterrupted } = require('../windows');

/**
 * @typedef {import('../task').Task} Task
 * @typedef {import('vec3').Vec3} Vec3
 */

const WEED = /^(grass|short_grass|tall_grass|fern|large_fern|snow|leaf_litter)$/;
/** How far water keeps farmland moist. */
const MOIST = 4;

/** @type {(task: Task, item: string, block: string) => Vec3[]} the blocks where the item would do something */
function suitable(task, item, block) {
  const { bot } = task;
  if (CROP.test(block)) return blocksNear(task, block, { accept: (cell) => !isRipe(bot, cell) });
  const tills = item.endsWith('_hoe');
  if (!tills && block !== 'farmland') return blocksNear(task, block);
  const isBare = (/** @type {Vec3} */ cell) =>
    [AIR, WEED].some((kind) => kind.test(nameAt(bot, cell.plus(UP))));
  const pools = tills ? blocksNear(task, 'water', { count: 256 }) : [];
  const isMoist = (/** @type {Vec3} */ { x, y, z }) =>
    pools.some(
      (pool) => [0, 1].includes(pool.y - y) && Math.max(Math.abs(pool.x - x), Math.abs(pool.z - z)) <= MOIST,
    );
  const moist = pools.length
    ? blocksNear(task, block, { accept: (cell) => isBare(cell) && isMoist(cell) })
    : [];
  return moist.length ? moist : blocksNear(task, block, { accept: isBare });
}

/** @type {(task: Task, cells: Vec3[]) => Promise<Vec3>} goes to the nearest that it can get at */
async function approach(task, cells) {
  const { bot } = task;
  const reaches = (/** @type {Vec3} */ from, /** @type {Vec3} */ cell) =>
    near(cell, 3).isEnd(from) && from.xzDistanceTo(cell) > 0;
  const goal = {
    ...nearest(bot, cells),
    isEnd: (/** @type {Vec3} */ from) => cells.some((cell) => reaches(from, cell)),
  };
  const cell = (await travel(task, goal)) && cells.find((other) => reaches(feet(bot), other));
  if (cell && (await uncover(task, cell))) return cell;
  const others = cell ? cells.filter((other) => other !== cell) : [];
  if (others.length) return approach(task, others);
  throw new Error(`could not reach the ${nameAt(bot, cells[0])}`);
}

/** @type {(task: Task, item: string, cells: Vec3[]) => Promise<void>} on one of them */
async function useOnBlock(task, item, cells) {
  const { bot } = task;
  const cell = await approach(task, cells);
  const name = nameAt(bot, cell);
  if (item.endsWith('_hoe') && isSolid(bot, cell) && WEED.test(nameAt(bot, cell.plus(UP))))
    await dig(task, cell.plus(UP));

  await hold(task, item);
  const blocks = () =>
    [cell, ...[UP, ...SIDES].map((face) => cell.plus(face))].map((place) => bot.world.getBlockStateId(place));
  const [land, held] = [String(blocks()), holdings(bot)[item]];
  const [soil, cover] = [cell, cell.plus(UP)].map((place) => nameAt(bot, place));
  const isSpent = () => holdings(bot)[item] !== held;
  await press(task, cell);
  const waiting = uninterrupted(task);
  if (!(await confirmed(waiting, () => String(blocks()) !== land || isSpent(), 2000)))
    throw new Error(`${item} did nothing to the ${name} at ${cell}`);
  // The block and the inventory change in separate packets.
  if (!bot.heldItem?.maxDurability)
    await confirmed(waiting, () => isSpent() && String(blocks()) !== land, 500);
  if (soil !== 'farmland' && nameAt(bot, cell) === 'farmland') noteBuilt(task, cell);
  // A path or a stripped log would otherwise be taken for the start of somebody's homestead.
  else if (soil !== nameAt(bot, cell)) noteScaffolding(task, cell);
  const isSown = isSpent() && item !== 'bone_meal' && nameAt(bot, cell.plus(UP)) !== cover;
  if (isSown) noteBuilt(task, cell.plus(UP));
}

module.exports = { suitable, useOnBlock };
