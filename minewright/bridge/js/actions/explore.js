const { Vec3 } = require('vec3');
const { ownLode } = require('../crew/lodes');
const { angleInFan, fallingInLine } = require('../crew/spreading');
const { returnTo } = require('../movement/journey');
const { leaveHomestead } = require('../movement/leave');
const { survey } = require('../perception/sight');
const { blocksNear, isStructure, mobsNear, recalled, shun } = require('../perception/targets');
const { UP, biomeAt, feet, groundAt, nameAt } = require('../perception/terrain');
const { near, travel } = require('../movement/walk');
const { digDown } = require('./digDown');
const { goUp } = require('./goUp');

const SIGHT = 96;
const LEG = 24;
const SEARCH_SECONDS = 300;
const MAX_SETBACKS = 24;
const MAX_RETURNS = 2;
const BIOME_GRID = 8;
/** What lies under soil or sand nearly everywhere, and how far a player would dig to find it. */
const [SUBSOIL, SUBSOIL_DEPTH] = [/^(dirt|stone)$/, 12];

/** @type {(ctx: Context, target: string) => Promise<void>} */
async function explore(ctx, target) {
  const { bot } = ctx;
  const { found, sighted, closeness } = searchFor(ctx, target);
  for (let dug = 0; SUBSOIL.test(target) && dug < SUBSOIL_DEPTH && !found(); dug++) {
    await leaveHomestead(ctx);
    await digDown(ctx, feet(bot).y - 1);
  }
  if (found()) return;

  const isShallow = (/** @type {Vec3} */ cell) =>
    groundAt(bot, Math.floor(cell.x), Math.floor(cell.z)) - cell.y < LEG;
  for (let returns = sighted(isShallow) ? 0 : MAX_RETURNS; returns > 0; returns--) {
    const [place] = ownLode(target, (isFree) => recalled(ctx, target).filter(isFree));
    if (!place) break;
    // A biome is remembered where the bot entered it, which is at its very edge.
    if ((await returnTo(ctx, place)) && !found()) await travel(ctx, near(place, closeness));
    if (found()) return;
    shun(ctx, place);
  }

  await goUp(ctx);
  const deadline = Date.now() + SEARCH_SECONDS * 1000;
  /** @type {Vec3[]} places that were tried in vain */
  const tried = [];
  let heading = angleInFan(bot);
  while (!found()) {
    const here = feet(bot);
    if (Date.now() > deadline || tried.length > MAX_SETBACKS)
      throw notFound(
        target,
        here,
        sighted(() => true),
      );
    ctx.visited.add(chunkOf(here));
    const lead = sighted((cell) => isShallow(cell) && tried.every((place) => place.xzDistanceTo(cell) > 16));
    heading = bestHeading(ctx, heading);
    const aim = lead ?? ahead(here, heading, LEG);
    ctx.visited.add(chunkOf(aim));
    const arrived = await travel(ctx, {
      heuristic: (cell) => 2 * cell.xzDistanceTo(aim),
      isEnd: (cell) => cell.xzDistanceTo(aim) < (lead ? closeness + 1 : 5),
    });
    if (lead || !arrived) tried.push(aim);
    heading = arrived ? fallingInLine(heading) : heading + Math.PI / 2;
    // A way through a cave or a hill can end under the ground.
    await goUp(ctx);
  }
}

/**
 * Whether the target is near enough, the nearest place further off where it is known to be, and how close to go.
 * @type {(ctx: Context, target: string) => { found(): boolean, sighted(accept: (cell: Vec3) => boolean): Vec3 | undefined, closeness: number }}
 */
function searchFor(ctx, target) {
  const { bot } = ctx;
  if (target in bot.registry.blocksByName) {
    /** @type {(accept: (cell: Vec3) => boolean, radius?: number) => Vec3 | undefined} */
    const nearest = (accept, radius) =>
      ownLode(target, (isFree) =>
        blocksNear(ctx, target, {
          radius,
          count: 1,
          accept: (cell) => isFree(cell) && !isStructure(bot, cell) && accept(cell),
        }),
      ).at(0);
    return {
      found: () => Boolean(nearest(() => true)),
      sighted: (accept) => nearest(accept, SIGHT),
      closeness: 7,
    };
  }
  if (target in bot.registry.entitiesByName) {
    const places = () => mobsNear(ctx, target, SIGHT).map(({ position }) => position);
    return {
      found: () => mobsNear(ctx, target).length > 0,
      sighted: (accept) => places().find(accept),
      closeness: 7,
    };
  }
  return {
    found: () => biomeAt(bot, feet(bot)) === target,
    sighted: (accept) => surfaceInView(bot).find((cell) => biomeAt(bot, cell) === target && accept(cell)),
    closeness: 0,
  };
}

/** @type {(bot: Bot) => Vec3[]} a grid of cells on the ground, nearest first */
function surfaceInView(bot) {
  const here = feet(bot);
  const seen = survey(bot);
  const span = Array.from({ length: (2 * SIGHT) / BIOME_GRID + 1 }, (_, index) => index * BIOME_GRID - SIGHT);
  return span
    .flatMap((x) => span.map((z) => here.offset(x, 0, z)))
    .filter((cell) => bot.world.getColumnAt(cell))
    .map(({ x, z }) => new Vec3(x, groundAt(bot, x, z) + 1, z))
    .filter(({ x, y, z }) => seen(x, y, z))
    .sort((a, b) => a.distanceTo(here) - b.distanceTo(here));
}

/** @param {Vec3} cell */
const chunkOf = ({ x, z }) => `${x >> 4},${z >> 4}`;

/** @type {(from: Vec3, heading: number, distance: number) => Vec3} */
const ahead = (from, heading, distance) =>
  from.plus(new Vec3(Math.cos(heading), 0, Math.sin(heading)).scaled(distance)).floored();

/** Toward new, dry land. A turn counts against a heading, or the bot would follow a river and never cross it. */
function bestHeading(/** @type {Context} */ { bot, visited }, /** @type {number} */ heading) {
  /** @param {Vec3} cell */
  const appeal = (cell) => {
    const above = new Vec3(cell.x, groundAt(bot, cell.x, cell.z), cell.z).plus(UP);
    return (visited.has(chunkOf(cell)) ? 0 : 2) - (/water|lava/.test(nameAt(bot, above)) ? 0.6 : 0);
  };
  const options = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => {
    const turned = heading + (eighths * Math.PI) / 4;
    const score = appeal(ahead(feet(bot), turned, LEG)) + appeal(ahead(feet(bot), turned, 2 * LEG));
    return { turned, score: score - 0.6 * Math.abs(eighths) };
  });
  return options.reduce((best, option) => (option.score > best.score ? option : best)).turned;
}

/** @type {(target: string, here: Vec3, seen?: Vec3) => Error} */
function notFound(target, here, seen) {
  const below = seen && seen.y < here.y - LEG;
  const cure = below
    ? `some is at y=${seen.y}, so call digDown(${seen.y}) first`
    : 'call it again to go further';
  return new Error(`found no ${target} near the surface; ${cure}`);
}

module.exports = { explore, seconds: () => 5 * SEARCH_SECONDS };
