// A shaft takes a third of the time and of the pickaxe that stairs do, and is as quick to climb with a pillar.
// Where the bot cannot see what is under its feet, the shaft is two blocks wide, and it digs each side from the other.

const { Vec3 } = require('vec3');
const { ownLode } = require('../crew/lodes');
const { hasMates } = require('../crew/mates');
const { stepApart } = require('../crew/spreading');
const { bySeenLiquid, seemsSolid, seenLiquid } = require('../perception/known');
const { blocksNear } = require('../perception/targets');
const { DOWN, bounds, feet, nameAt } = require('../perception/terrain');
const { digsRock, requirePickaxe } = require('../inventory/tools');
const { travel } = require('../movement/walk');
const { leaveLevel } = require('./tunnel');

// Short enough for the search to find its way round lava, water and long drops.
const STAGE = 4;
const BEDROCK_LAYERS = 5;
const MAX_DETOURS = 8;
const DETOUR_RANGE = 40;
/** Even at its best height, the nearest vein is about this far away. */
const CLOSE_BY = 10;

/** @type {(ctx: Context, y: number, block?: string) => Promise<void>} */
async function digDown(ctx, y, block) {
  const { bot } = ctx;
  const depth = Math.max(y, bounds(bot).bottom + BEDROCK_LAYERS);
  /** @type {Vec3[]} */
  const tried = [];
  const isCloseBy = () =>
    block &&
    ownLode(block, (accept) => blocksNear(ctx, block, { radius: CLOSE_BY, count: 1, accept })).length;
  if (hasMates() && feet(bot).y > depth && !isCloseBy()) await stepApart(ctx, (a, b) => a.xzDistanceTo(b));
  while (feet(bot).y > depth && !isCloseBy()) {
    leaveLevel(bot);
    if (bot.registry.blocksByName[nameAt(bot, feet(bot).plus(DOWN))].harvestTools) requirePickaxe(bot);
    const level = Math.max(depth, feet(bot).y - STAGE);
    const drop = (/** @type {Vec3} */ cell) => 8 * Math.max(0, cell.y - level);
    // Not the bed of a pond, from which the bot would float up again.
    const isEnd = (/** @type {Vec3} */ cell) =>
      cell.y <= level && seemsSolid(bot, cell.plus(DOWN)) && !seenLiquid(bot, cell);
    if (await travel(ctx, { heuristic: drop, isEnd, detour: digsRock(bot) ? 100 : 250 })) continue;

    const rock = tried.length < MAX_DETOURS && soundRock(bot, level, tried);
    if (!rock) throw new Error(`found no safe way below y=${feet(bot).y}; try from another place`);
    tried.push(rock);
    await travel(ctx, { heuristic: (cell) => drop(cell) + 10 * cell.xzDistanceTo(rock), isEnd });
  }
}

/**
 * The nearest place to go down past a lake or a cavern that is too wide for the search.
 * @type {(bot: Bot, level: number, tried: Vec3[]) => Vec3 | undefined}
 */
function soundRock(bot, level, tried) {
  const { x, z } = feet(bot);
  const places = [];
  for (let dx = -DETOUR_RANGE; dx <= DETOUR_RANGE; dx += 2) {
    for (let dz = -DETOUR_RANGE; dz <= DETOUR_RANGE; dz += 2) places.push(new Vec3(x + dx, level, z + dz));
  }
  const isSound = (/** @type {Vec3} */ cell) => seemsSolid(bot, cell) && !bySeenLiquid(bot, cell);
  return places
    .sort((a, b) => a.xzDistanceTo(feet(bot)) - b.xzDistanceTo(feet(bot)))
    .filter((place) => [feet(bot), ...tried].every((other) => other.xzDistanceTo(place) > 4))
    .find((place) => [3, 2, 1, 0, -1, -2, -3, -4].every((up) => isSound(place.offset(0, up, 0))));
}

/** @type {(ctx: Context, y: number) => number} */
const seconds = ({ bot }, y) => 120 + 10 * Math.max(0, feet(bot).y - y);

module.exports = { digDown, seconds };
