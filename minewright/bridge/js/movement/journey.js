// Long ways, which may lead far beyond the land that is loaded: overland and over water, a leg at a time.
// In the Nether and the End there is no surface to keep to, and a leg bridges and digs as it must.

const { Vec3 } = require('vec3');
const { digDown } = require('../actions/digDown');
const { goUp } = require('../actions/goUp');
const { SCAFFOLDING } = require('../blocks/build');
const { backtrack } = require('./backtrack');
const { cross, disembark, fetchBoat, isSlipway, mayRow } = require('./crossing');
const { digsRock } = require('../inventory/tools');
const { inOverworld } = require('../perception/dimension');
const { landAt } = require('../perception/outdoors');
const { remembered } = require('../perception/places');
const { findBlocks } = require('../perception/search');
const { UP, feet } = require('../perception/terrain');
const { isWater } = require('../perception/water');
const { isAfloat } = require('./footwork');
const { quarrying, topUp } = require('./rubble');
const { planRoute } = require('./route');
const { TOIL, digging, near, toil, travel } = require('./walk');

/** Within this distance across, and up or down, an ordinary route does the rest. */
const CLOSE = 12;
/** How far the bot goes between two looks when it searches, and when it knows where to go. */
const [LEG, LONG_LEG] = [40, 64];
/** A search that may dig and build has many more cells to try. */
const TOILSOME_LEG = 20;
/** Between the Nether's lava seas and the solid rock under its roof. */
const [LOWEST, HIGHEST] = [32, 88];
const [MAX_SETBACKS, CROSSINGS_PER_LEG] = [6, 4];
/** Deeper than this, the bot climbs out before it walks on. */
const BURIED = 4;
const GOLDEN_ANGLE = 2.4;
const NO_RUBBLE = Object.fromEntries(SCAFFOLDING.map((item) => [item, Infinity]));
const SHORE = ['grass_block', 'sand', 'gravel', 'stone', 'snow_block'];

/** @type {(bot: Bot, cell: Vec3) => number} none where the land is not loaded, or outside the Overworld */
const depthOf = (bot, { x, y, z }) => (inOverworld(bot) ? Math.max(0, landAt(bot, x, z) - y) : 0);

/** @type {(bot: Bot, aim: Vec3) => (cell: Vec3) => number} about how many steps lead to its column */
const across = (bot, aim) =>
  inOverworld(bot)
    ? (cell) => 2 * cell.xzDistanceTo(aim)
    : (cell) => TOIL * cell.xzDistanceTo(aim) + 2 * Math.max(0, LOWEST - cell.y, cell.y - HIGHEST);

/** @type {(from: Vec3, heading: number, distance: number) => Vec3} */
const ahead = (from, heading, distance) =>
  from.plus(new Vec3(Math.cos(heading), 0, Math.sin(heading)).scaled(distance)).floored();

/** Under an arch or a roof there may be no way up, and yet a way on. */
async function surface(/** @type {Context} */ ctx) {
  if (depthOf(ctx.bot, feet(ctx.bot)) > BURIED) await goUp(ctx).catch(() => ctx.signal.throwIfAborted());
}

/** @type {(ctx: Context, aim: Vec3, range: number, length?: number) => Promise<boolean>} whether it got a leg nearer, or into range. It may end in a boat */
async function leg(ctx, aim, range, length = LEG) {
  const { bot } = ctx;
  if (!inOverworld(bot)) return toilsomeLeg(ctx, aim, range);
  await fetchBoat(ctx);
  const ring = Math.max(range, feet(bot).xzDistanceTo(aim) - length);
  const isThere = (cell = feet(bot)) => cell.xzDistanceTo(aim) <= ring;
  for (let crossings = 0; crossings < CROSSINGS_PER_LEG; crossings++) {
    await cross(ctx, aim, isThere);
    if (isThere()) return true;
    await disembark(ctx);
    const rows = mayRow(bot);
    const arrived = await travel(ctx, {
      heuristic: across(bot, aim),
      isEnd: (cell) => isThere(cell) || (rows && isSlipway(bot, cell, aim)),
      brisk: true,
      overland: true,
    });
    if (!arrived || !rows || isThere()) return arrived;
  }
  return false;
}

/** @type {(ctx: Context, aim: Vec3, range: number, height?: number) => Promise<boolean>} as `leg`, and toward that height too */
async function toilsomeLeg(ctx, aim, range, height) {
  const { bot } = ctx;
  await topUp(quarrying(ctx));
  const ring = Math.max(range, feet(bot).xzDistanceTo(aim) - TOILSOME_LEG);
  const flat = across(bot, aim);
  // From a bridge there is no way down, so it comes to the height while there is still land to do that on.
  const off = (/** @type {Vec3} */ cell) =>
    height === undefined
      ? 2 * Math.max(0, cell.y - HIGHEST)
      : Math.max(0, Math.abs(cell.y - height) - cell.xzDistanceTo(aim) / 3);
  return travel(quarrying(ctx), {
    heuristic: (cell) => flat(cell) + 3 * off(cell),
    isEnd: (cell) => cell.xzDistanceTo(aim) <= ring,
    brisk: true,
  });
}

/** @type {(ctx: Context, place: Vec3) => Promise<boolean>} in the Nether or the End, from about its column to about its height */
async function changeLevel(ctx, place) {
  const { bot } = ctx;
  for (let setbacks = 0; Math.abs(feet(bot).y - place.y) > CLOSE / 2 && setbacks <= MAX_SETBACKS; ) {
    const { y } = feet(bot);
    const level = y + Math.sign(place.y - y) * Math.min(CLOSE / 2, Math.abs(place.y - y));
    const isEnd = (/** @type {Vec3} */ cell) => (level > y ? cell.y >= level : cell.y <= level);
    const rise = (/** @type {Vec3} */ cell) => (isEnd(cell) ? 0 : 12 * Math.abs(cell.y - level));
    // Building leads nowhere lower, and without it the search gets far enough to find the end of a bridge.
    const means = level > y ? quarrying(ctx) : { ...ctx, restock: undefined, keep: NO_RUBBLE };
    if (await travel(means, { heuristic: (cell) => rise(cell) + cell.xzDistanceTo(place) / 2, isEnd }))
      continue;
    // Out from over whatever is below.
    const aside = ahead(place, ++setbacks * GOLDEN_ANGLE, CLOSE * (1 + setbacks / 2));
    await toilsomeLeg(ctx, aside, 2);
  }
  const goal = { ...near(place, CLOSE), heuristic: (/** @type {Vec3} */ cell) => toil(cell, place) };
  return travel(quarrying(ctx), goal);
}

/** @type {(ctx: Context, place: Vec3) => Promise<boolean>} by a tunnel that it knows, or a new one if that is quicker than two shafts */
async function underground(ctx, place) {
  const { bot } = ctx;
  const here = feet(bot);
  if (depthOf(bot, here) <= BURIED || depthOf(bot, place) <= BURIED) return false;
  const [walking, goal] = [{ ...ctx, onFoot: true }, near(place, CLOSE)];
  const end = (await planRoute(walking, goal, new Set())).at(-1);
  if (end && goal.isEnd(end) && (await travel(walking, { ...goal, brisk: true }))) return true;
  const shafts = depthOf(bot, here) + depthOf(bot, place) - Math.abs(here.y - place.y);
  // A block along takes about as long as one up or down.
  if (here.xzDistanceTo(place) - CLOSE > shafts) return false;
  return travel(ctx, { ...goal, heuristic: (cell) => digging(cell, place) });
}

/** @type {(ctx: Context, place: Vec3, height?: number) => Promise<boolean>} whether it got close to that column */
async function overland(ctx, place, height) {
  const { bot } = ctx;
  const left = () => feet(bot).xzDistanceTo(place);
  await fetchBoat(ctx);
  let [closest, setbacks] = [left(), 0];
  // A swimmer may stop a little short.
  while (left() > CLOSE + 1 && setbacks <= MAX_SETBACKS) {
    if (left() > LEG || place.y - feet(bot).y > CLOSE) await surface(ctx);
    const arrived = await (inOverworld(bot)
      ? leg(ctx, place, CLOSE, LONG_LEG)
      : toilsomeLeg(ctx, place, CLOSE, height));
    if (left() < closest - CLOSE) [closest, setbacks] = [left(), 0];
    else if (!arrived || left() >= closest) setbacks++;
    if (arrived) continue;
    // Along whatever bars the way, to one side and then twice as far to the other.
    const { x, z } = place.minus(feet(bot));
    const side = Math.atan2(z, x) + (setbacks % 2 ? 1 : -1) * (Math.PI / 2);
    await leg(ctx, ahead(feet(bot), side, LEG), LEG - Math.min(LEG - 4, CLOSE * setbacks));
  }
  await disembark(ctx, place);
  return left() <= CLOSE + 1;
}

/** @type {(ctx: Context, place: Vec3) => Promise<boolean>} whether it got close, overland and then down */
async function returnTo(ctx, place) {
  const { bot } = ctx;
  if (!inOverworld(bot)) {
    await backtrack(quarrying(ctx), place);
    return (await overland(ctx, place, place.y)) && changeLevel(ctx, place);
  }
  await fetchBoat(ctx);
  if (feet(bot).xzDistanceTo(place) > CLOSE && (await underground(ctx, place))) return true;
  if (!(await overland(ctx, place))) return false;
  if (place.y - feet(bot).y > 2 * CLOSE) await surface(ctx);
  // If a shaft fails, a route may yet find stairs or a ladder.
  const isBelow = feet(bot).y - place.y > CLOSE && depthOf(bot, place) > BURIED;
  if (isBelow && digsRock(bot)) await digDown(ctx, place.y).catch(() => ctx.signal.throwIfAborted());
  return true;
}

/** @type {(ctx: Context) => Promise<boolean>} from open water, nearly to a shore that it sees or remembers */
async function makeLand(ctx) {
  const { bot } = ctx;
  if (!isAfloat(bot)) return false;
  const accept = (/** @type {Vec3} */ cell) => !isWater(bot, cell.plus(UP)) && cell.y > feet(bot).y - 2;
  const [seen] = findBlocks(bot, SHORE, { radius: LONG_LEG, accept });
  const [known] = remembered(bot, ({ kind, name }) => kind === 'biome' && !/ocean|river/.test(name));
  const shore = seen ?? known?.position;
  return Boolean(shore) && returnTo(ctx, shore);
}

/** @type {(bot: Bot, place: Vec3) => boolean} whether it is too far across, down or up for an ordinary route to be quick */
function isFar(bot, place) {
  const rise = place.y - feet(bot).y;
  if (!inOverworld(bot)) return feet(bot).xzDistanceTo(place) > TOILSOME_LEG || Math.abs(rise) > CLOSE;
  const isBuried = depthOf(bot, place) > BURIED;
  return feet(bot).xzDistanceTo(place) > LEG || (isBuried ? -rise : rise) > 2 * CLOSE;
}

module.exports = { isFar, across, ahead, leg, overland, surface, returnTo, makeLand };
