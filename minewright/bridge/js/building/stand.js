// Where to stand: the place that has the most work within reach for the walking and scaffolding that it takes.

const { inLine } = require('../perception/sight');
const { DOWN, REACH, UP, centre, isSolid, keyOf } = require('../perception/terrain');
const { hasShape } = require('./clicks');
const { exitAfter, exitFrom } = require('./exit');
const { otherHalf } = require('./plan');
const { GROUNDS } = require('./site');
const { flood, pathTo, waysOf } = require('./ways');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {import('./ways').Spot} Spot
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 */

const EYES = 1.62;
/** In steps: what stopping anywhere costs, and how much further than the nearest place it looks for a better one. */
const [HALT, FURTHER] = [6, 7];
/** How many ledges and pits it looks for a way round, before it takes one all the same. */
const MAX_TRAPS = 4;
const MAX_CELLS_SEARCHED = 30_000;

/** @type {(from: Vec3, cell: Vec3) => boolean} */
const reaches = (from, cell) =>
  (cell.x - from.x) ** 2 + (cell.y + 0.5 - from.y - EYES) ** 2 + (cell.z - from.z) ** 2 <= REACH ** 2;

/** @type {(bot: Bot, from: Vec3, job: Job) => boolean} whether a player who stands there is in the way, or would fall */
function hinders(bot, from, job) {
  if (job.deed === 'dig') return job.cell.equals(from.plus(DOWN)) && !isSolid(bot, job.cell.plus(DOWN));
  const body = [from.plus(DOWN), from, from.plus(UP)];
  const parts = [job.cell, otherHalf(job)?.cell];
  return hasShape(bot, job.state.name) && body.some((cell) => parts.some((part) => part?.equals(cell)));
}

/** A server does not ask for a clear view, so the bot reaches past its own work, though not through the land. */
function sees(/** @type {Site} */ site, /** @type {Vec3} */ from, /** @type {Vec3} */ cell) {
  const { bot, placed } = site.ctx;
  const eyes = from.offset(0.5, EYES, 0.5);
  const nearest = eyes.max(cell.offset(0.05, 0.05, 0.05)).min(cell.offset(0.95, 0.95, 0.95));
  const isOwn = (/** @type {Vec3} */ hider) =>
    placed.has(String(hider)) || (site.isTaken(hider) && !site.jobs.get(keyOf(hider))?.deed);
  return [nearest, centre(cell), cell.offset(0.5, 0.95, 0.5)].some((point) =>
    inLine(bot, eyes, point, isOwn),
  );
}

/** @type {(site: Site, from: Vec3, job: Job, base?: Vec3) => boolean} `base` is where new scaffolding to there begins */
const canWork = (site, from, job, base = from) =>
  reaches(from, job.cell) &&
  !job.barred.has(keyOf(base)) &&
  !hinders(site.ctx.bot, from, job) &&
  (job.stance?.equals(from) || sees(site, from, job.cell));

/**
 * The way to the best place from which some of the jobs can be done, beginning with the bot's own cell.
 * @param {Site} site
 * @param {Job[]} jobs
 * @param {{ shunned: Set<number>, builds: boolean, climbs: boolean }} options the cells where it got stuck,
 *   whether it may put up scaffolding, and whether so much is
 *   left that a pillar should go right up to the work, which the bot can then walk on
 * @returns {Spot[] | undefined}
 */
function wayToWork(site, jobs, options) {
  const first = bestWay(site, jobs, options);
  const shunned = new Set(options.shunned);
  let way = first;
  for (let traps = 0; way && traps < MAX_TRAPS; traps++) {
    // Only a way down can have no way back.
    if (way.every(({ y, from }) => !from || y >= from.y)) return way;
    const { ease, room } = exitAfter(site, way);
    if (!room.length || ease >= exitFrom(site).ease) return way;
    for (const key of room) shunned.add(key);
    way = bestWay(site, jobs, { ...options, shunned });
  }
  return first;
}

/** @type {typeof wayToWork} though it may end where the bot cannot get away */
function bestWay(site, jobs, { shunned, builds, climbs }) {
  const { start, movesFrom, rests } = waysOf(site.ctx.bot, {
    scaffolds: new Set(site.scaffolds.keys()),
    mayFill: (cell) => builds && site.mayScaffold(cell),
    bridges: true,
  });
  const moves = (/** @type {Spot} */ from) =>
    movesFrom(from).filter((to) => site.distanceTo(to) <= GROUNDS + 4 && !shunned.has(keyOf(to)));
  /** @type {{ end?: Spot, merit: number }} */
  let best = { merit: 0 };
  let [limit, searched] = [Infinity, 0];
  for (const here of flood([start], moves)) {
    if (here.cost > limit || ++searched > MAX_CELLS_SEARCHED) break;
    let base = here;
    while (base.toPlace.length && base.from) base = base.from;
    const isTooLow = (/** @type {Job} */ { cell }) => climbs && base !== here && here.y < cell.y - 1;
    const near = jobs.filter(
      (job) => reaches(here, job.cell) && !job.barred.has(keyOf(base)) && !isTooLow(job),
    );
    const merit = near.length / (here.cost + HALT);
    if (merit <= best.merit || !rests(here) || !near.some((job) => canWork(site, here, job, base))) continue;
    best = { end: here, merit };
    limit = Math.min(limit, here.cost + FURTHER);
  }
  return best.end && pathTo(best.end);
}

module.exports = { wayToWork, canWork, reaches, hinders };
