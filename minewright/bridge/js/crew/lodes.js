// Mates work different trees and veins. Each claims the one block that it goes for, and the others keep off its lode.

const { Vec3 } = require('vec3');
const { FURNITURE } = require('../blocks/furniture');
const { LOG } = require('../manners/handiwork');
const { CROP, kindsOf } = require('../perception/targets');
const { LIQUID } = require('../perception/terrain');
const { claimInstead, matesClaims } = require('./claims');
const { hasMates } = require('./mates');

/** @typedef {(isFree: (cell: Vec3) => boolean) => Vec3[]} Search gives those that pass, nearest first */

const [CROWN, VEIN] = [2.9, 4];
/** Each try is lost only to a mate that was quicker, and a crew is no larger than this. */
const TRIES = 8;

/** @type {(block: string, a: Vec3, b: Vec3) => boolean} */
const isOneLode = (block, a, b) =>
  LOG.test(block) ? a.xzDistanceTo(b) <= CROWN : a.distanceTo(b) <= (CROP.test(block) ? 1.5 : VEIN);

/** @type {(block: string, cell: Vec3) => boolean} It outlasts the action, so that what `explore` finds is still there for `mine` */
const goFor = (block, cell) => claimInstead(['block', kindsOf(block)[0], ...cell.toArray()], 'skill');

/** @type {(block: string, search: Search, isShared: (a: Vec3, b: Vec3) => boolean) => Vec3[]} */
function claimNearest(block, search, isShared) {
  if (!hasMates() || LIQUID.test(block) || FURNITURE.test(block)) return search(() => true);
  for (let tries = 0; tries < TRIES; tries++) {
    const taken = matesClaims('block', kindsOf(block)[0]).map(([x, y, z]) => new Vec3(x, y, z));
    const cells = search((cell) => !taken.some((other) => isShared(cell, other)));
    if (!cells.length || goFor(block, cells[0]))
      return cells.filter((cell) => isOneLode(block, cell, cells[0]));
  }
  return [];
}

/** @type {(block: string, search: Search) => Vec3[]} the nearest that no mate works, claimed. For a bot alone, all that is found */
const ownLode = (block, search) => claimNearest(block, search, (a, b) => isOneLode(block, a, b));

/** @type {(block: string, search: Search) => Vec3[]} or with none to be had, the rest of a mate's */
function anyLode(block, search) {
  const own = ownLode(block, search);
  return own.length || !hasMates() ? own : claimNearest(block, search, (a, b) => a.equals(b));
}

module.exports = { goFor, ownLode, anyLode };
