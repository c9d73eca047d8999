// Picking up what lies around a place.

const { collect } = require('../blocks/harvest');
const { hasRoomFor } = require('../inventory/inventory');
const { droppedName, findEntities } = require('../perception/search');
const { DOWN, SIDES, bounds, isSolid, nameAt } = require('../perception/terrain');
const { isWater } = require('../perception/water');
const { eachTick } = require('../runtime/context');
const { breathAround } = require('./breath');
const { sharesWaterWith, swimAt } = require('./diving');

const DIVE_TICKS = 80;

/** Drops that the bot threw away, or failed to get. @type {WeakSet<Entity>} */
const unwanted = new WeakSet();

/** @param {Entity} drop */
const leaveLying = (drop) => void unwanted.add(drop);

/** @type {(bot: Bot, drop: Entity) => boolean} whether it comes to rest clear of lava, flames and the dragon's breath */
function isSafeToFetch(bot, drop) {
  const rest = drop.position.offset(0, 0.1, 0).floored();
  const burns = (/** @type {Vec3} */ cell) => /^(lava|\w*fire)$/.test(nameAt(bot, cell));
  while (!isSolid(bot, rest.plus(DOWN)) && !isWater(bot, rest) && !burns(rest))
    if (--rest.y < bounds(bot).bottom) return false;
  const isAmidFlames = burns(rest) || SIDES.some((side) => nameAt(bot, rest.plus(side)) === 'lava');
  return !isAmidFlames && !breathAround(bot)(rest, 1);
}

/** @type {(ctx: Context, place: Vec3, radius: number) => Entity[]} nearest to the bot first */
function dropsAround({ bot }, place, radius) {
  const fits = (/** @type {Entity} */ drop) => {
    const name = droppedName(drop);
    return !name || hasRoomFor(bot, name);
  };
  return findEntities(bot, radius + place.distanceTo(bot.entity.position)).filter(
    (drop) =>
      drop.name === 'item' &&
      drop.position.distanceTo(place) <= radius &&
      fits(drop) &&
      isSafeToFetch(bot, drop),
  );
}

/** @type {(ctx: Context, drop: Entity) => Promise<void>} */
async function dive(ctx, drop) {
  const isSunk = () => drop.isValid && sharesWaterWith(ctx.bot, drop);
  if (!isSunk()) return;
  await eachTick(ctx, (tick) => {
    swimAt(ctx.bot, drop);
    return !isSunk() || tick > DIVE_TICKS;
  });
}

/** @type {(ctx: Context, place: Vec3, radius: number, item?: string) => Promise<void>} an item that is named is tried for again */
async function gather(ctx, place, radius, item) {
  const tried = new Set();
  const isWanted = (/** @type {Entity} */ drop) =>
    item ? droppedName(drop) === item && !tried.has(drop) : !unwanted.has(drop);
  const next = () => dropsAround(ctx, place, radius).find(isWanted);
  for (let drop = next(); drop; drop = next()) {
    // What drops under water takes long to float up.
    await dive(ctx, drop);
    await collect(ctx, drop);
    leaveLying(drop);
    tried.add(drop);
  }
}

module.exports = { gather, leaveLying, isSafeToFetch };
