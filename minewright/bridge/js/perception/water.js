// Where there is water, which a block's name does not always tell: lichen, a ladder or a slab can stand in it.

const { LIQUID, UP, eyes, feet, isSolid, nameAt } = require('./terrain');

/** By block state, as searches ask this of many cells. @type {WeakMap<Bot, Map<number, boolean>>} */
const wetStates = new WeakMap();

/** @type {(bot: Bot, cell: Vec3) => boolean} */
function isWater(bot, cell) {
  const known = wetStates.get(bot) ?? new Map();
  wetStates.set(bot, known);
  const state = bot.world.getBlockStateId(cell);
  const block = known.has(state) ? null : bot.blockAt(cell, false);
  if (block)
    known.set(state, block.name !== 'lava' && (LIQUID.test(block.name) || Boolean(block.isWaterlogged)));
  return known.get(state) ?? false;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isLiquid = (bot, cell) => isWater(bot, cell) || nameAt(bot, cell) === 'lava';

/** @type {(bot: Bot, cell: Vec3) => boolean} */
function isSource(bot, cell) {
  const name = nameAt(bot, cell);
  return (
    /^(water|lava)$/.test(name) &&
    bot.world.getBlockStateId(cell) === bot.registry.blocksByName[name].minStateId
  );
}

/** @param {Bot} bot */
const inCurrent = (bot) => nameAt(bot, feet(bot)) === 'water' && !isSource(bot, feet(bot));

/** @param {Bot} bot */
const submerged = (bot) => isWater(bot, eyes(bot).floored());

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} the top cell of the water, if there is air straight above */
function surfaceOver(bot, cell) {
  let top;
  for (let at = cell; !isSolid(bot, at); at = at.plus(UP)) {
    if (!isWater(bot, at)) return top;
    top = at;
  }
}

/** @type {(bot: Bot, cell: Vec3) => boolean} water with no air straight above */
const isFlooded = (bot, cell) => isWater(bot, cell) && !surfaceOver(bot, cell);

module.exports = { inCurrent, isWater, isLiquid, isFlooded, isSource, submerged, surfaceOver };
