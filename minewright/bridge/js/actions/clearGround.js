const { Vec3 } = require('vec3');
const { dig, mayClear } = require('../blocks/dig');
const { claimPlot, matesPlots, overlap } = require('../crew/plots');
const { isBuilt } = require('../perception/places');
const { allows } = require('../manners/protection');
const { survey } = require('../perception/sight');
const { takeStance } = require('../movement/stance');
const { LIQUID, feet, groundAt, isSolid, nameAt } = require('../perception/terrain');
const { near, travel } = require('../movement/walk');
const { goUp } = require('./goUp');

/** @typedef {{ ground: number, clutter: number }} Column */

const RANGE = 24;
const MAX_SIZE = 12;
const HEADROOM = [4, 3, 2, 1];
/** How many blocks it is worth digging for each column of a site, and to save walking one block. */
const [MAX_DIGS, DIGS_PER_STEP] = [1.5, 0.2];
const GROUND = /^(grass_block|\w*dirt|podzol|mycelium|\w*sand|gravel|stone|\w+ite|\w*terracotta|snow_block)$/;

/** @type {WeakMap<object, Vec3>} the site that each call chose, before any reflex broke in */
const chosen = new WeakMap();

/** @type {(ctx: Context, size: number) => Promise<Vec3>} */
async function clearGround(ctx, size) {
  const { bot } = ctx;
  if (size < 1 || size > MAX_SIZE) throw new Error(`the size must be from 1 to ${MAX_SIZE}`);
  if (!chosen.has(ctx.call)) await goUp(ctx);
  const corner = chosen.get(ctx.call) ?? claimBest(bot, size);
  if (!corner) throw new Error("no dry, level ground is near; call explore('plains') first");
  chosen.set(ctx.call, corner);
  const cells = HEADROOM.flatMap((up) => square(corner, size).map((cell) => cell.offset(0, up - 1, 0)));
  // From the top, so that nothing falls, and the nearest first.
  const order = (/** @type {Vec3} */ cell) => cell.xzDistanceTo(feet(bot)) - 100 * cell.y;
  for (;;) {
    const [cell] = cells.filter((one) => isSolid(bot, one)).sort((a, b) => order(a) - order(b));
    if (!cell) break;
    const accept = (/** @type {Vec3} */ from) => from.xzDistanceTo(cell) > 0;
    if (!(await takeStance(ctx, cell, { accept })) || !mayClear(bot, cell))
      throw new Error(`could not clear ${cell}; go somewhere else and call it again`);
    await dig(ctx, cell);
  }
  await travel(ctx, near(corner, size));
  return corner;
}

/** @type {(corner: Vec3, size: number, margin?: number) => Vec3[]} by default with a path round it, for a door to open on */
function square(corner, size, margin = 1) {
  const span = Array.from({ length: size + 2 * margin }, (_, index) => index - margin);
  return span.flatMap((x) => span.map((z) => corner.offset(x, 0, z)));
}

/** @type {(bot: Bot, size: number) => Vec3 | undefined} the corner of the best site that no mate has */
function claimBest(bot, size) {
  const plotAt = (/** @type {Vec3} */ { x, z }) => [x - 1, z - 1, x + size, z + size];
  const isSound = (/** @type {Vec3} */ cell) => isSolid(bot, cell.offset(0, -1, 0));
  const corners = sitesAround(bot, size);
  let taken = matesPlots();
  for (const corner of corners) {
    const plot = plotAt(corner);
    if (taken.some((other) => overlap(plot, other)) || !square(corner, size, 0).every(isSound)) continue;
    if (claimPlot(bot, plot)) return corner;
    taken = matesPlots();
  }
}

/** @type {(bot: Bot, size: number) => Vec3[]} their corners, with the one that takes least digging first */
function sitesAround(bot, size) {
  const here = feet(bot);
  const seen = survey(bot);
  /** @type {Map<number, Column | undefined>} */
  const columns = new Map();
  function columnAt(/** @type {Vec3} */ { x, z }) {
    const key = ((x & 1023) << 10) | (z & 1023);
    if (!columns.has(key)) columns.set(key, bareColumn(bot, x, z, seen));
    return columns.get(key);
  }
  const sites = square(here.offset(-RANGE, 0, -RANGE), 2 * RANGE - size, 0).flatMap((corner) => {
    const all = square(corner, size).flatMap((cell) => columnAt(cell) ?? []);
    if (all.length < (size + 2) ** 2) return [];
    const floor = Math.min(...square(corner, size, 0).map((cell) => columnAt(cell)?.ground ?? 0));
    const digs = all.reduce((sum, { ground, clutter }) => sum + Math.abs(ground - floor) + clutter, 0);
    const isGentle = all.every(({ ground }) => ground >= floor - 1 && ground <= floor + 3);
    const cost = digs + DIGS_PER_STEP * corner.offset(size / 2, 0, size / 2).xzDistanceTo(here);
    const site = { corner: new Vec3(corner.x, floor + 1, corner.z), cost };
    return isGentle && digs <= MAX_DIGS * all.length ? [site] : [];
  });
  return sites.sort((a, b) => a.cost - b.cost).map(({ corner }) => corner);
}

/** @type {(bot: Bot, x: number, z: number, seen: ReturnType<typeof survey>) => Column | undefined} if it is dry and nobody's */
function bareColumn(bot, x, z, seen) {
  const top = new Vec3(x, groundAt(bot, x, z), z);
  const above = HEADROOM.map((up) => top.offset(0, up, 0));
  const isFree = (/** @type {Vec3} */ cell) =>
    !LIQUID.test(nameAt(bot, cell)) && !isBuilt(bot, cell) && allows(bot, 'dig', cell);
  const isKnown = above.some(({ y }) => seen(x, y, z));
  if (!isKnown || !GROUND.test(nameAt(bot, top)) || ![top, ...above].every(isFree)) return;
  return { ground: top.y, clutter: above.filter((cell) => isSolid(bot, cell)).length };
}

module.exports = { clearGround, seconds: () => 900 };
