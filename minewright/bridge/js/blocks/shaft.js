// A shaft takes a third of the time and of the pickaxe that stairs do, and is as quick to climb with a pillar.
// Where the bot cannot see what is under its feet, the shaft is two blocks wide, and it digs each side from the other.

const Move = require('mineflayer-pathfinder/lib/move');
const { Vec3 } = require('vec3');
const { scaffolding } = require('./build');
const { mayClear } = require('./dig');
const { holdings } = require('../inventory/inventory');
const { digsRock, requirePickaxe } = require('../inventory/tools');
const { digging, findFooting, follow, steer, travel } = require('../movement/walk');
const { bySeenLiquid, seemsSolid, seenLiquid } = require('../perception/known');
const { isBuilt } = require('../perception/places');
const { seenHere } = require('../perception/sight');
const { AIR, BUILT, DOWN, SIDES, UP, feet, isSolid, nameAt, swimming } = require('../perception/terrain');
const { unless } = require('../runtime/context');
const { local } = require('../perception/dimension');

// Short enough for the search to find its way round lava, water and long drops.
const STAGE = 4;
/** As far as a player reaches, and falls unhurt. */
const HOP = 3;
/** More than a stair costs to dig, so that the search looks at nothing but the way up. */
const STAIR = 20;
/** A drop of this much hurts. */
const CAVERN = HOP + 1;
const MAX_DETOURS = 24;
const DETOUR_RANGE = 40;
const [BERTH, WIDEST_BERTH] = [4, 16];

/** @type {Map<Bot, Vec3>} where each last hopped down from */
const ledges = local(new Map());

/**
 * Goes a few blocks further down toward that height.
 * @param {Context} ctx
 * @param {number} depth
 * @param {Vec3[]} tried the detours of this descent so far
 */
async function descend(ctx, depth, tried) {
  const { bot } = ctx;
  if (bot.registry.blocksByName[nameAt(bot, feet(bot).plus(DOWN))].harvestTools) requirePickaxe(bot);
  const mayGoRound = tried.length < MAX_DETOURS / 2 && feet(bot).y - depth >= CAVERN && digsRock(bot);
  const isOnRoof = () => mayGoRound && bot.entity.onGround && isOverCavern(bot);
  if (isOnRoof()) return leaveRoof(ctx, tried);
  if (await hop(ctx, depth)) return;
  const level = Math.max(depth, feet(bot).y - STAGE);
  const drop = (/** @type {Vec3} */ cell) => 8 * Math.max(0, cell.y - level);
  // Not the bed of a pond, from which the bot would float up again.
  const isEnd = (/** @type {Vec3} */ cell) =>
    cell.y <= level && seemsSolid(bot, cell.plus(DOWN)) && !seenLiquid(bot, cell);
  const goal = { heuristic: drop, isEnd, detour: digsRock(bot) ? 100 : 250 };
  let isBlocked = false;
  await unless(ctx, isOnRoof, async (watchful) => {
    isBlocked = !(await travel(watchful, goal));
  });
  if (!isBlocked) return;

  const rock = tried.length < MAX_DETOURS && soundRock(bot, level, tried);
  if (!rock) throw new Error(`found no safe way below y=${feet(bot).y}; try from another place`);
  tried.push(rock);
  await travel(ctx, { heuristic: (cell) => drop(cell) + 10 * cell.xzDistanceTo(rock), isEnd });
}

/** @type {(place: Vec3) => Vec3[]} */
const andBeside = (place) => [place, ...SIDES.map((side) => place.plus(side))];

/** @type {(bot: Bot, place: Vec3, levels: number) => number} how many of the cells below it has seen to be open */
const hollowUnder = (bot, place, levels) =>
  Array.from({ length: levels }, (_, down) => place.offset(0, -down - 1, 0)).filter(
    (cell) => seenHere(bot)?.has(cell.x, cell.y, cell.z) && !isSolid(bot, cell),
  ).length;

/** @type {(bot: Bot) => boolean} dry or flooded */
const isOverCavern = (bot) =>
  andBeside(feet(bot)).some(
    (place) =>
      hollowUnder(bot, place, CAVERN) === CAVERN ||
      (seenHere(bot) && [-2, -3].some((y) => seenLiquid(bot, place.offset(0, y, 0)))),
  );

/**
 * A shaft that has broken into the roof of a cavern would break into it again all round. So the bot tunnels to
 * where it has seen no hollow below.
 * @type {(ctx: Context, tried: Vec3[]) => Promise<void>}
 */
async function leaveRoof(ctx, tried) {
  const { bot } = ctx;
  const here = feet(bot);
  const rock = placesAround(here, tried).find((place) =>
    andBeside(place).every((column) => !hollowUnder(bot, column, 3 * CAVERN) && !seenLiquid(bot, column)),
  );
  tried.push(rock ?? here);
  if (!rock) return;
  const isEnd = (/** @type {Vec3} */ cell) => cell.xzDistanceTo(rock) <= 1;
  await travel(ctx, { heuristic: (cell) => digging(cell, rock), isEnd, detour: 100 });
}

/**
 * Digs a pit beside the bot, looks into it and drops in: five blocks and one step for three levels, where a
 * route takes six and three. It says whether the rock was plain enough for that.
 * @type {(ctx: Context, depth: number) => Promise<boolean>}
 */
async function hop(ctx, depth) {
  const { bot } = ctx;
  if (!seenHere(bot) || !digsRock(bot)) return false;
  await findFooting(ctx);
  const here = feet(bot);
  const fall = Math.min(HOP, here.y - depth);
  if (fall < 2 || swimming(bot) || !bot.entity.onGround) return false;
  const pitAt = (/** @type {Vec3} */ top) =>
    Array.from({ length: fall + 2 }, (_, down) => top.offset(0, 1 - down, 0));
  const isPlain = (/** @type {Vec3} */ cell) =>
    !bySeenLiquid(bot, cell) &&
    !seenLiquid(bot, cell) &&
    !isBuilt(bot, cell.plus(UP)) &&
    !BUILT.test(nameAt(bot, cell)) &&
    (AIR.test(nameAt(bot, cell)) || mayClear(bot, cell));
  const work = (/** @type {Vec3} */ top) => pitAt(top).filter((cell) => seemsSolid(bot, cell)).length;
  // Back under the last ledge, so that the shaft stays straight for the way up.
  const ledge = ledges.get(bot) ?? here;
  const [top] = SIDES.map((side) => here.plus(side))
    .filter((cell) => seemsSolid(bot, cell.offset(0, -fall - 1, 0)) && pitAt(cell).every(isPlain))
    .sort((a, b) => work(a) - work(b) || a.xzDistanceTo(ledge) - b.xzDistanceTo(ledge));
  if (!top || (await steer(ctx, [here]))) return false;
  ledges.set(bot, here);
  const step = new Move(top.x, top.y - fall, top.z, 0, 0);
  step.toBreak = pitAt(top).filter((cell) => isSolid(bot, cell));
  step.blind = true;
  return !(await follow(ctx, [step]));
}

/**
 * The nearest place to go down past a lake or a cavern that is too wide for the search.
 * @type {(bot: Bot, level: number, tried: Vec3[]) => Vec3 | undefined}
 */
function soundRock(bot, level, tried) {
  const here = feet(bot);
  const isSound = (/** @type {Vec3} */ cell) => seemsSolid(bot, cell) && !bySeenLiquid(bot, cell);
  return placesAround(new Vec3(here.x, level, here.z), tried).find((place) =>
    [3, 2, 1, 0, -1, -2, -3, -4].every((up) => isSound(place.offset(0, up, 0))),
  );
}

/** @type {(middle: Vec3, tried: Vec3[]) => Vec3[]} at its height, nearest first */
function placesAround(middle, tried) {
  // Each try that failed near here shows the hollow to be wider.
  const failed = tried.filter((place) => place.distanceTo(middle) < WIDEST_BERTH).length;
  const berth = Math.min(WIDEST_BERTH, BERTH + 2 * failed);
  const places = [];
  for (let dx = -DETOUR_RANGE; dx <= DETOUR_RANGE; dx += 2) {
    for (let dz = -DETOUR_RANGE; dz <= DETOUR_RANGE; dz += 2) places.push(middle.offset(dx, 0, dz));
  }
  return places
    .filter((place) => [middle, ...tried].every((other) => other.xzDistanceTo(place) > berth))
    .sort((a, b) => a.xzDistanceTo(middle) - b.xzDistanceTo(middle));
}

/** @type {(ctx: Context) => Context} what it digs from now on is its own to climb on, even if the plan is short of that */
function withRubble(ctx) {
  const held = holdings(ctx.bot);
  const keep = Object.entries(ctx.keep).map(([item, count]) => [item, Math.min(count, held[item] ?? 0)]);
  return { ...ctx, keep: Object.fromEntries(keep) };
}

/**
 * Goes a few blocks up, and says whether it could. With nothing to pillar on it digs stairs, which gives it some.
 * @type {(ctx: Context) => Promise<boolean>}
 */
async function ascend(ctx) {
  if (!digsRock(ctx.bot)) return false;
  const spare = scaffolding(ctx).reduce((sum, { count }) => sum + count, 0);
  const level = feet(ctx.bot).y + Math.max(2, Math.min(spare, 2 * STAGE));
  const heuristic = (/** @type {Vec3} */ cell) => STAIR * Math.max(0, level - cell.y);
  return travel(ctx, { heuristic, isEnd: (cell) => cell.y >= level, detour: 100 });
}

/** @type {(bot: Bot, place: Vec3) => boolean} as far as it has seen */
const isUnderLake = (bot, place) =>
  andBeside(place).some((column) =>
    Array.from({ length: 3 * STAGE }, (_, up) => column.offset(0, up, 0)).some((cell) =>
      seenLiquid(bot, cell),
    ),
  );

/**
 * Tunnels on under a lake that is too wide for the search, further at each try, and says whether it tried.
 * @type {(ctx: Context, tried: Vec3[]) => Promise<boolean>}
 */
async function leaveLakeBed(ctx, tried) {
  const { bot } = ctx;
  const here = feet(bot);
  const isBlocked = tried.length > 0 || andBeside(here).some((place) => isUnderLake(bot, place));
  if (!isBlocked || !digsRock(bot)) return false;
  const below = here.offset(0, -HOP, 0);
  tried.push(below);
  const rock = placesAround(below, tried).find((place) => !isUnderLake(bot, place));
  if (!rock) return false;
  tried.push(rock);
  const isEnd = (/** @type {Vec3} */ cell) => cell.xzDistanceTo(rock) <= 1;
  await travel(ctx, { heuristic: (cell) => digging(cell, rock), isEnd });
  return true;
}

module.exports = { descend, ascend, leaveLakeBed, withRubble };
