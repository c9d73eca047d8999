// A walk through a cave shows many times the rock that a tunnel does, though less of it is ore.

const { lightUp } = require('./torches');
const { hauntNear } = require('../combat/haunts');
const { isAlive, tacticFor } = require('../combat/mobs');
const { isCaveproof } = require('../combat/odds');
const { isArmed } = require('../combat/weapons');
const { isMate } = require('../crew/mates');
const { allows } = require('../manners/protection');
const { HURTS } = require('../movement/footwork');
const { near, travel } = require('../movement/walk');
const { bySeenLava } = require('../perception/known');
const { AIR: EMPTY, findBlocks, findEntities } = require('../perception/search');
const { seenHere, trailOf } = require('../perception/sight');
const { AIR, DOWN, SIDES, UP, bounds, feet, isDeep, isSolid, nameAt } = require('../perception/terrain');
const { local } = require('../perception/dimension');

const RANGE = 32;
/** From this far on a cave shows walls that the bot has not seen, and sooner where it bends out of sight. */
const [STRIDE, AT_A_BEND] = [8, 3];
/** How far from an ore's best height a cave still beats a tunnel. Before 1.18 ores lie in narrow bands. */
const [ABOVE, BELOW, ABOVE_IN_OLD_WORLDS] = [44, 16, 4];
const [CANDIDATES, DETOUR] = [48, 40];
const FIT_HEALTH = 16;
/** How far it keeps from a monster or a mate. */
const BERTH = 14;

/** @type {Map<Bot, Vec3[]>} the last places that it set out for, reached or not */
const aims = local(new Map());
const MOST_AIMS = 200;

/** Caves are where monsters are. Above easy they hit too hard to be met without armour. */
function isFit(/** @type {Bot} */ bot) {
  if (bot.game.difficulty === 'peaceful') return true;
  return isArmed(bot) && bot.health >= FIT_HEALTH && isCaveproof(bot);
}

/** @type {(bot: Bot, cell: Vec3) => boolean} wider than anybody's tunnel */
const isRoomy = (bot, cell) =>
  [-1, 1].some((x) =>
    [-1, 1].some((z) =>
      [cell.offset(x, 1, 0), cell.offset(0, 1, z), cell.offset(x, 1, z)].every((air) => !isSolid(bot, air)),
    ),
  );

/** @type {(bot: Bot, level: number) => Vec3 | undefined} a cave floor that it has seen, and not been near */
function nextVantage(bot, level) {
  const [here, seen] = [feet(bot), seenHere(bot)];
  const top = level + (bounds(bot).bottom < 0 ? ABOVE : ABOVE_IN_OLD_WORLDS);
  if (!seen || here.y > top || !isFit(bot)) return;
  const been = [here, ...trailOf(bot), ...(aims.get(bot) ?? [])].filter(
    (place) => place.distanceTo(here) < RANGE + STRIDE,
  );
  const others = findEntities(bot, RANGE + BERTH).filter(
    (one) => isMate(one) || (tacticFor(one) && isAlive(one)),
  );
  const accept = (/** @type {Vec3} */ cell) => {
    const floor = cell.plus(DOWN);
    if (cell.y > top || cell.y < level - BELOW || !seen.has(floor.x, floor.y, floor.z)) return false;
    // What is steeper than this was seen through a hole in a roof, or lies up a cliff.
    if (!isSolid(bot, floor) || Math.abs(cell.y - here.y) > 3 + cell.xzDistanceTo(here) / 2) return false;
    const bends = SIDES.some(({ x, z }) =>
      [0, 1].every((up) => !seen.has(cell.x + x, cell.y + up, cell.z + z)),
    );
    return (
      been.every((place) => place.distanceTo(cell) >= (bends ? AT_A_BEND : STRIDE)) &&
      others.every(({ position }) => position.distanceTo(cell) > BERTH) &&
      !hauntNear(cell) &&
      AIR.test(nameAt(bot, cell.plus(UP))) &&
      isRoomy(bot, cell) &&
      !HURTS.test(nameAt(bot, floor)) &&
      !bySeenLava(bot, floor) &&
      isDeep(bot, cell) &&
      allows(bot, 'dig', floor)
    );
  };
  const cost = (/** @type {Vec3} */ cell) => cell.distanceTo(here) + 0.7 * Math.abs(cell.y - level);
  const places = findBlocks(bot, [...EMPTY], { radius: RANGE, count: CANDIDATES, accept });
  return places.sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Walks a little further into a cave about that height, and says whether there was one to walk.
 * @type {(ctx: Context, level: number) => Promise<boolean>}
 */
async function followCave(ctx, level) {
  const { bot } = ctx;
  const [from, aim] = [feet(bot), nextVantage(bot, level)];
  if (!aim) return false;
  aims.set(bot, [...(aims.get(bot) ?? []), aim].slice(-MOST_AIMS));
  await lightUp(ctx);
  return (await travel(ctx, { ...near(aim, 1), detour: DETOUR })) || feet(bot).distanceTo(from) > 2;
}

module.exports = { followCave };
