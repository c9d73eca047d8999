// Where to stand to work on one cell: within reach, in view and out of the way.
// It goes on foot wherever it can, so that the site stays as the skill made it.

const { uncover } = require('../blocks/dig');
const { isDoorway, openWay, shutBehind } = require('./doors');
const { landing } = require('./footwork');
const { isBuilt } = require('../perception/places');
const { inLine } = require('../perception/sight');
const { DOWN, FACES, REACH, SIDES, UP, centre, feet, isSolid, obstacle } = require('../perception/terrain');
const { near, steer, travel } = require('./walk');

/**
 * @typedef {{ cell: Vec3, steps: number, from?: Reached }} Reached
 * @typedef {object} Job
 * @property {(from: Vec3) => boolean} [accept]
 */

/** How far from the cell it looks for a way on foot. */
const OUTSIDE = 10;
/** How many steps it is worth to see the cell. */
const BLIND = 12;

/** @type {(from: Vec3, cell: Vec3) => boolean} whether a player who stands there is in the cell */
const fills = (from, cell) => from.equals(cell) || from.plus(UP).equals(cell);

/**
 * The cells that can be walked to, through doors too, nearest first.
 * @type {(bot: Bot, start: Vec3, site: Vec3) => Generator<Reached>}
 */
function* walkable(bot, start, site) {
  /** @type {Map<string, Reached>} */
  const reached = new Map([[String(start), { cell: start, steps: 0 }]]);
  for (const from of reached.values()) {
    yield from;
    if (from.cell.xzDistanceTo(site) >= OUTSIDE) continue;
    for (const side of SIDES) {
      const next = from.cell.plus(side);
      const isDoor =
        isDoorway(bot, next) && isSolid(bot, next.plus(DOWN)) && !isDoorway(bot, next.plus(DOWN));
      const cell = isDoor ? next : landing(bot, from.cell, side);
      if (!cell || reached.has(String(cell))) continue;
      reached.set(String(cell), { cell, steps: from.steps + 1, from });
    }
  }
}

/** @type {(bot: Bot, site: Vec3, job: Job) => Reached | undefined} */
function bestStance(bot, site, { accept = () => true }) {
  const points = [centre(site), ...FACES.map((face) => centre(site).plus(face.scaled(0.45)))];
  /** @type {{ stance?: Reached, cost: number }} */
  let best = { cost: Infinity };
  for (const stance of walkable(bot, feet(bot), site)) {
    const { cell, steps } = stance;
    if (steps >= best.cost) break;
    const eyes = cell.offset(0.5, 1.62, 0.5);
    if (eyes.distanceTo(centre(site)) > REACH || fills(cell, site) || !accept(cell)) continue;
    const cost = steps + (points.some((point) => inLine(bot, eyes, point)) ? 0 : BLIND);
    if (cost < best.cost) best = { stance, cost };
  }
  return best.stance;
}

/** @type {(ctx: Context, site: Vec3, job: Job) => Promise<boolean>} whether there was a stance to be had on foot */
async function walkUp(ctx, site, job) {
  const way = [];
  for (let at = bestStance(ctx.bot, site, job); at; at = at.from) way.unshift(at.cell);
  if (!way.some((cell) => isDoorway(ctx.bot, cell))) return way.length > 0 && !(await steer(ctx, way));
  for (const cell of way) {
    if (!(await openWay(ctx, cell)) || (await steer(ctx, [cell]))) return false;
    await shutBehind(ctx);
  }
  return true;
}

/** @type {(ctx: Context, site: Vec3, job: Job) => Promise<boolean>} whether the bot can now work on the cell */
async function takeStance(ctx, site, job) {
  const { bot } = ctx;
  const isFar = feet(bot).xzDistanceTo(site) >= OUTSIDE - 2;
  await travel(ctx, near(site, isFar ? OUTSIDE - 4 : Infinity));
  if (!(await walkUp(ctx, site, job))) {
    // Too high or too deep to reach on foot.
    const goal = near(site, 3);
    const isEnd = (/** @type {Vec3} */ from) =>
      goal.isEnd(from) && !fills(from, site) && (job.accept?.(from) ?? true);
    if (!(await travel(ctx, { ...goal, isEnd })) || (await steer(ctx, [feet(bot)]))) return false;
  }
  await uncover(ctx, site);
  // A server does not ask for a clear view, so it reaches past a wall of its own sooner than dig it.
  const hider = obstacle(bot, site);
  return !hider || isBuilt(bot, hider);
}

module.exports = { takeStance, walkUp };
