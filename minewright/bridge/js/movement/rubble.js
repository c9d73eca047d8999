// Digging blocks to build a way with. In the Nether and the End a way is often a bridge, so the bot digs what a
// route needs before it sets out on it.

const { spareRubble } = require('../blocks/build');
const { harvest } = require('../blocks/harvest');
const { withRubble } = require('../blocks/shaft');
const { hasRoomFor } = require('../inventory/inventory');
const { dropsOf } = require('../inventory/loot');
const { digsRock } = require('../inventory/tools');
const { inEnd, inOverworld } = require('../perception/dimension');
const { bySeenLava, seemsSolid } = require('../perception/known');
const { blocksNear, isStructure } = require('../perception/targets');
const { DOWN, FALLS, SIDES, UP, feet, isSolid, nameAt } = require('../perception/terrain');
const { isUnderTheSea } = require('./perils');

/** The quickest to dig first. From the crown of a huge fungus, only its own blocks are in reach. */
const ROCKS = {
  overworld: ['stone', 'andesite', 'diorite', 'granite', 'tuff', 'deepslate'],
  nether: ['netherrack', 'soul_soil', 'basalt', 'blackstone', 'warped_wart_block', 'nether_wart_block'],
  end: ['end_stone'],
};
const RADII = [6, 24, 128];
/** Over what the route needs, so that it can plug lava, and need not stop again at the next gap. */
const RESERVE = 48;
/** For a journey, since a lava sea is often 100 blocks wide, and the way back for more is slow. */
const [LOW_STOCK, FULL_STOCK] = [64, 128];
const [MOST_HELD, MAX_MISSES, CANDIDATES] = [256, 5, 12];

/** @param {Bot} bot */
const rocksOf = (bot) =>
  ROCKS[inOverworld(bot) ? 'overworld' : inEnd(bot) ? 'end' : 'nether'].filter((name) =>
    dropsOf(bot.registry, name).some((item) => hasRoomFor(bot, item)),
  );

/** @type {(ctx: Context) => Vec3[]} rock whose drop stays put, and that leaves no hole in a bridge or a thin floor */
function quarry(ctx) {
  const { bot, placed } = ctx;
  const bears = (/** @type {Vec3} */ cell) => seemsSolid(bot, cell) && nameAt(bot, cell) !== 'magma_block';
  const isFloor = (/** @type {Vec3} */ cell) => cell.y < feet(bot).y && !isSolid(bot, cell.plus(UP));
  const suits = (/** @type {Vec3} */ cell) =>
    !placed.has(String(cell)) &&
    !isUnderTheSea(bot, cell) &&
    bears(cell.plus(DOWN)) &&
    SIDES.every((side) => [0, -1, -2].some((y) => seemsSolid(bot, cell.offset(side.x, y, side.z)))) &&
    !FALLS.test(nameAt(bot, cell.plus(UP))) &&
    !/fire$/.test(nameAt(bot, cell.plus(UP))) &&
    !bySeenLava(bot, cell.plus(DOWN)) &&
    !isStructure(bot, cell);
  const isWall = (/** @type {Vec3} */ cell) => [0, 1].includes(cell.y - feet(bot).y) && suits(cell);
  const isNearLevel = (/** @type {Vec3} */ cell) =>
    Math.abs(cell.y - feet(bot).y) <= 1 + cell.xzDistanceTo(feet(bot)) / 3 &&
    (cell.y >= feet(bot).y || isFloor(cell)) &&
    suits(cell);
  const rocks = rocksOf(bot);
  for (const radius of RADII) {
    for (const rock of rocks) {
      for (const accept of radius === RADII[0] ? [isWall, isNearLevel] : [isNearLevel]) {
        const cells = blocksNear(ctx, rock, { radius, count: CANDIDATES, accept });
        if (cells.length) return cells;
      }
    }
  }
  // From the top of a fortress, all rock may lie far below.
  const accept = (/** @type {Vec3} */ cell) => !isSolid(bot, cell.plus(UP)) && suits(cell);
  return (
    rocks
      .map((rock) => blocksNear(ctx, rock, { radius: RADII[2], count: CANDIDATES, accept }))
      .find((cells) => cells.length) ?? []
  );
}

/** @type {(ctx: Context, needed: number) => Promise<boolean>} whether it has more than before */
async function restock(ctx, needed) {
  const { bot } = ctx;
  const [before, [nearest]] = [spareRubble(ctx), quarry(ctx)];
  if (!nearest) return false;
  // A bridge that it has to walk back along may be as far again from the other side.
  const wanted = Math.min(MOST_HELD, needed + RESERVE + nearest.xzDistanceTo(feet(bot)));
  for (let misses = 0; spareRubble(ctx) < wanted && misses < MAX_MISSES && digsRock(bot); ) {
    const [cells, held] = [quarry(ctx), spareRubble(ctx)];
    if (!cells.length) break;
    await harvest(ctx, cells);
    misses = spareRubble(ctx) > held ? 0 : misses + 1;
  }
  return spareRubble(ctx) > before;
}

/** While rock is at hand: on a fortress or a bridge, a bot with no rubble may have no way to any. @param {Context} ctx */
async function topUp(ctx) {
  const { bot } = ctx;
  const isAtHand = (/** @type {string} */ rock) =>
    blocksNear(ctx, rock, {
      radius: RADII[0],
      count: CANDIDATES,
      accept: (cell) => !ctx.placed.has(String(cell)),
    }).length === CANDIDATES;
  if (spareRubble(ctx) < LOW_STOCK && digsRock(bot) && rocksOf(bot).some(isAtHand))
    await restock({ ...ctx, restock: undefined }, FULL_STOCK - RESERVE);
}

/** @type {(ctx: Context) => Context} its routes may count on rubble that it has yet to dig */
const quarrying = (ctx) => (inOverworld(ctx.bot) ? ctx : { ...withRubble(ctx), restock });

module.exports = { quarrying, restock, topUp };
