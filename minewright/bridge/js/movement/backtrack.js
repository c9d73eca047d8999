// Going back the way that the bot came. In the Nether its old bridges and tunnels are far cheaper than new ones,
// and a search for a route sees too little to find them.

const { trailOf } = require('../perception/sight');
const { feet } = require('../perception/terrain');
const { topUp } = require('./rubble');
const { toil, travel } = require('./walk');

/** How far apart two points can be that it passed one after the other, and two that it passed at different times. */
const [STRIDE, CROSSING] = [12, 3.5];
/** A block of new way costs about as much as this many that it has walked. */
const NEW_WAY = 3;
/** Less than this saved, in blocks, is not worth following a trail for. */
const WORTH_IT = 24;
const [WAYPOINTS_APART, MAX_MISSES] = [12, 3];

/** @type {(trail: Vec3[], from: Vec3, to: Vec3) => Vec3[]} the best part of the trail to take, if any beats a new way */
function wayAlong(trail, from, to) {
  const costs = trail.map((point) => NEW_WAY * point.distanceTo(from));
  const before = trail.map(() => -1);
  const open = new Set(trail.keys());
  let best = { index: -1, cost: NEW_WAY * from.distanceTo(to) - WORTH_IT };
  while (open.size) {
    let index = -1;
    for (const other of open) if (index < 0 || costs[other] < costs[index]) index = other;
    if (costs[index] >= best.cost) break;
    open.delete(index);
    const cost = costs[index] + NEW_WAY * trail[index].distanceTo(to);
    if (cost < best.cost) best = { index, cost };
    for (const other of open) {
      const gap = trail[index].distanceTo(trail[other]);
      if (gap > (Math.abs(other - index) === 1 ? STRIDE : CROSSING)) continue;
      if (costs[index] + gap < costs[other]) [costs[other], before[other]] = [costs[index] + gap, index];
    }
  }
  const way = [];
  for (let index = best.index; index >= 0; index = before[index]) way.unshift(trail[index]);
  return way;
}

/** @type {(ctx: Context, place: Vec3) => Promise<void>} as far as its trail leads toward the place */
async function backtrack(ctx, place) {
  const { bot } = ctx;
  const trail = trailOf(bot).map((eyes) => eyes.offset(0, -1.3, 0).floored());
  const way = wayAlong(trail, feet(bot), place);
  // The way to a trail that is far off would be a journey itself.
  if (!way.length || way[0].distanceTo(feet(bot)) > 2 * STRIDE) return;
  let [walked, misses] = [0, 0];
  for (const [index, point] of way.entries()) {
    walked += point.distanceTo(way[index - 1] ?? point);
    if (walked < WAYPOINTS_APART && index < way.length - 1) continue;
    walked = 0;
    await topUp(ctx);
    const goal = { isEnd: (/** @type {Vec3} */ cell) => cell.distanceTo(point) <= 2.5, brisk: true };
    // Half as eager as for new land, so that it finds a way that is there before it makes one.
    misses = (await travel(ctx, { ...goal, heuristic: (cell) => toil(cell, point) / 2 })) ? 0 : misses + 1;
    if (misses >= MAX_MISSES) return;
  }
}

module.exports = { backtrack };
