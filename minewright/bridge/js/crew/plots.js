// The ground that each bot of a crew levels or builds on.

const { claimInstead, matesClaims } = require('./claims');
const { placeInCrew } = require('./mates');

/** @typedef {number[]} Plot its lowest x and z, then its highest */

/** @type {(a: Plot, b: Plot) => boolean} */
const overlap = (a, b) => [0, 1].every((axis) => a[axis] <= b[axis + 2] && b[axis] <= a[axis + 2]);

/** @type {() => Plot[]} */
const matesPlots = () => [...matesClaims('plot'), ...matesClaims('site')];

/**
 * Says whether the bot has it to itself. It may be built on in a later skill, so the claim lasts until the next.
 * Plots can overlap without being the same, so it claims first and looks second: of two, at least one sees the other.
 * @type {(bot: Bot, plot: Plot) => boolean}
 */
function claimPlot(bot, plot) {
  claimInstead(['plot', ...plot, placeInCrew(bot).rank], 'replaced');
  return !matesPlots().some((other) => overlap(plot, other));
}

/** @type {(bot: Bot, cells: Vec3[]) => void} Mates may build there too, but will not choose it to level */
function claimSite(bot, cells) {
  if (!cells.length) return;
  const [low, high] = [cells.reduce((a, b) => a.min(b)), cells.reduce((a, b) => a.max(b))];
  claimInstead(['site', low.x, low.z, high.x, high.z, placeInCrew(bot).rank], 'skill');
}

module.exports = { overlap, matesPlots, claimPlot, claimSite };
