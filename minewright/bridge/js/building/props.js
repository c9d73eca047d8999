// Scaffolding for a block to be placed against, where nothing is next to it on a side that will do.

const { allows } = require('../manners/protection');
const { DOWN, FACES, feet, nameAt } = require('../perception/terrain');
const { sidesFor, takesClicks } = require('./clicks');
const { otherHalf } = require('./plan');
const { flood, pathTo, spot } = require('./ways');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 */

const VACANT = /^(\w*air|water|(short_)?grass|fern|snow)$/;
const MAX_CELLS_SEARCHED = 4000;
/** How many of the nearest floating blocks are tried for the shortest prop. */
const CANDIDATES = 24;

/** @type {(site: Site, jobs: Job[]) => { job: Job, cells: Vec3[] } | undefined} the cells to fill in turn, for one of them */
function shortestProp(site, jobs) {
  const { bot } = site.ctx;
  const here = feet(bot);
  const nearest = jobs.toSorted((a, b) => a.cell.distanceTo(here) - b.cell.distanceTo(here));
  /** @type {{ job: Job, cells: Vec3[] } | undefined} */
  let best;
  for (const job of nearest.slice(0, CANDIDATES)) {
    const cells = propFor(site, job, best?.cells.length ?? Infinity);
    if (cells && cells.length < (best?.cells.length ?? Infinity)) best = { job, cells };
  }
  return best;
}

/** @type {(site: Site, job: Job, longest: number) => Vec3[] | undefined} */
function propFor(site, job, longest) {
  const { bot } = site.ctx;
  const own = [job.cell, otherHalf(job)?.cell];
  const isFree = (/** @type {Vec3} */ cell) =>
    VACANT.test(nameAt(bot, cell)) && !own.some((part) => part?.equals(cell)) && allows(bot, 'build', cell);
  /** @type {(from: Vec3, ways: Vec3[]) => import('./ways').Spot[]} downward is where the ground is */
  const stepsFrom = (from, ways) =>
    ways
      .filter((way) => isFree(from.plus(way)))
      .map((way) => spot(from.plus(way), (way === DOWN ? 1 : 3) + Number(site.isTaken(from.plus(way)))));
  const starts = stepsFrom(job.cell, sidesFor(bot, job.state)).sort((a, b) => a.cost - b.cost);
  let searched = 0;
  for (const end of flood(
    starts.map((start) => spot(start, 0)),
    (from) => stepsFrom(from, FACES),
  )) {
    if (FACES.some((face) => takesClicks(bot, end.plus(face))))
      return pathTo(end)
        .reverse()
        .map((cell) => cell.clone());
    if (end.cost >= longest || ++searched > MAX_CELLS_SEARCHED) return;
  }
}

module.exports = { shortestProp };
