// What to do next: clear from the top, build from the bottom, then hang the doors, then take the scaffolding down.

const { holdings } = require('../inventory/inventory');
const { FACES, UP, isSolid, keyOf, nameAt } = require('../perception/terrain');
const { clicksFor, isAttached, sidesFor } = require('./clicks');
const { isMatesScaffolding } = require('./company');
const { IN_A_WALL, isSecond, otherHalf } = require('./plan');
const { EMPTY, isAir } = require('./states');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 * @typedef {object} Stage
 * @property {Job[]} urgent the bot goes to these
 * @property {Job[]} [handy] and does these too where it can reach them
 * @property {Job[]} [floating] or, with nothing urgent, has to prop up one of these
 */

/** How many layers are worked on at once. With more, it would leave pits that it cannot reach into. */
const [DIGGING_LAYERS, BUILDING_LAYERS] = [4, 2];

/** @type {(site: Site, cell: Vec3) => boolean} whether the block that is there is going to stay */
function isSettled(site, cell) {
  const job = site.jobs.get(keyOf(cell));
  const isScaffolding = site.scaffolds.has(keyOf(cell)) || isMatesScaffolding(site.ctx.bot, cell);
  return !isScaffolding && !(job && !job.failure && site.review(job));
}

/** @type {(site: Site, job: Job) => import('../blocks/build').Click[]} those by which its block can be placed now */
function clicksNow(site, job) {
  const { bot } = site.ctx;
  const { cell, state } = job;
  const other = otherHalf(job);
  if (!state.item || isSecond(state) || (other && !EMPTY.test(nameAt(bot, other.cell)))) return [];
  const clicks = clicksFor(bot, cell, state);
  if (!isAttached(bot, state)) return clicks;
  // A torch waits for its floor, and does not take to the wall meanwhile.
  const first = site.jobs.get(keyOf(cell.plus(sidesFor(bot, state)[0])));
  if (first && !isAir(first.state) && !first.failure && site.review(first)) return [];
  return clicks.filter(({ on }) => on.equals(cell) || isSettled(site, on));
}

/** @type {(site: Site) => Stage | undefined} nothing when all is done that can be */
function nextStage(site) {
  const { bot } = site.ctx;
  const held = holdings(bot);
  const open = site.wrong().filter(({ failure }) => !failure);
  const isStocked = (/** @type {Job} */ { state }) => Boolean(state.item && held[state.item]);

  // A block stays until there is something to put in its place.
  const digs = open.filter(
    (job) =>
      job.deed === 'dig' &&
      !site.scaffolds.has(keyOf(job.cell)) &&
      (isAir(job.state) || isStocked(job) || nameAt(bot, job.cell) === job.state.name),
  );
  const exposed = digs.filter(({ cell }) => FACES.some((face) => !isSolid(bot, cell.plus(face))));
  if (digs.length) return { urgent: layers(exposed.length ? exposed : digs, -DIGGING_LAYERS), handy: digs };

  const wanted = open.filter((job) => job.deed === 'swing' || (isStocked(job) && !isSecond(job.state)));
  const isReady = (/** @type {Job} */ job) => job.deed !== 'place' || clicksNow(site, job).length > 0;
  // What only lacks a neighbour whose material has run out can wait for that.
  const floats = (/** @type {Job} */ { cell, state, deed }) =>
    deed === 'place' &&
    !isAttached(bot, state) &&
    !sidesFor(bot, state).some((way) => {
      const neighbour = site.jobs.get(keyOf(cell.plus(way)));
      return neighbour?.deed && neighbour.state.item && !neighbour.failure && !isStocked(neighbour);
    });
  const isDoor = (/** @type {Job} */ { state }) => IN_A_WALL.test(state.name);
  for (const jobs of [wanted.filter((job) => !isDoor(job)), wanted.filter(isDoor)]) {
    const lowest = jobs.sort((a, b) => a.cell.y - b.cell.y).find((job) => floats(job) || isReady(job));
    if (!lowest) continue;
    const handy = jobs.filter(({ cell }) => cell.y < lowest.cell.y + BUILDING_LAYERS);
    return { urgent: layers(handy.filter(isReady), 1), handy, floating: layers(handy.filter(floats), 1) };
  }

  const scaffolds = [...site.scaffolds.values()].filter((job) => !job.failure && site.review(job));
  const isTop = (/** @type {Job} */ { cell }) => !site.scaffolds.has(keyOf(cell.plus(UP)));
  if (scaffolds.length) return { urgent: layers(scaffolds, -1), handy: scaffolds.filter(isTop) };
}

/** @type {(jobs: Job[], count: number) => Job[]} in so many of the lowest layers or, if it is negative, the highest */
function layers(jobs, count) {
  const depth = (/** @type {Job} */ { cell }) => cell.y * Math.sign(count);
  const first = jobs.reduce((least, job) => Math.min(least, depth(job)), Infinity);
  return jobs.filter((job) => depth(job) < first + Math.abs(count));
}

module.exports = { nextStage, clicksNow };
