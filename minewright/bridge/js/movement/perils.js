// What a route keeps away from: lava, fire, portals, caves full of monsters and, where a fall ends in lava or the
// void, the brink.

const { Vec3 } = require('vec3');
const { BOWSHOT, hauntsWithin } = require('../combat/haunts');
const { inNether, inOverworld } = require('../perception/dimension');
const { SIDES, feet, groundAt, isSolid } = require('../perception/terrain');

/**
 * @typedef {{ name: string, safe: boolean, liquid: boolean }} Kind
 * @typedef {(from: Vec3, dx: number, dy: number, dz: number) => Kind} KindAt the land as the route knows it
 */

/** In steps, for ending a move beside each. A slip into lava or an end portal cannot be undone. */
const BESIDE = /** @type {Record<string, number>} */ ({ lava: 12, end_portal: 12, fire: 3, soul_fire: 3 });
/** Enough to keep a block from an edge, and too little to shun a ledge or a bridge that is the only way. */
const BRINK = 0.6;
const SAFE_FALL = 3;
/** It halves a walker's pace. */
const SOUL_SAND = 1;
/** A step in the open within bowshot of a haunt costs more than three dug through rock. */
const HAUNTED = 30;
/** The top of the Nether's lava, and what a step below it costs: any block there may be holding back the sea. */
const [SEA_LEVEL, UNDER_THE_SEA] = [31, 15];
const HOLLOW = { radius: 7, depth: 10 };

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isUnderTheSea = (bot, cell) => cell.y <= SEA_LEVEL && inNether(bot);

/** @type {(bot: Bot, at: KindAt) => (cell: Vec3) => number} what it costs to stand there, over an ordinary step */
function perils(bot, at) {
  const fearsEdges = !inOverworld(bot);
  /** @type {(cell: Vec3, side: Vec3) => boolean} */
  function isBrink(cell, { x, z }) {
    for (let down = 0; down <= SAFE_FALL + 1; down++) {
      const { name, safe } = at(cell, x, -down, z);
      if (!safe) return name === 'lava';
    }
    return true;
  }
  return (cell) => {
    let worst = 0;
    for (const { x, z } of SIDES)
      worst = Math.max(worst, BESIDE[at(cell, x, 0, z).name] ?? 0, BESIDE[at(cell, x, -1, z).name] ?? 0);
    if (fearsEdges && SIDES.some(({ x, z }) => at(cell, x, 1, z).name === 'lava')) worst = BESIDE.lava;
    if (!worst && fearsEdges && SIDES.some((side) => isBrink(cell, side))) worst = BRINK;
    if (isUnderTheSea(bot, cell)) worst += UNDER_THE_SEA;
    return worst + (at(cell, 0, -1, 0).name === 'soul_sand' ? SOUL_SAND : 0);
  };
}

/** @type {(bot: Bot, at: KindAt) => (cell: Vec3, from: Vec3) => number} what it costs to be open to a cave that it has fled */
function exposure(bot, at) {
  // Blazes are what it has come to the Nether for. A hoglin is too wide for a tunnel.
  const haunts = hauntsWithin(feet(bot), Infinity).filter(
    ({ mob }) => inOverworld(bot) || mob.name === 'hoglin',
  );
  return (cell, from) => {
    if (!haunts.some(({ position }) => position.distanceTo(cell) < BOWSHOT)) return 0;
    const isOpen = (/** @type {{ x: number, z: number }} */ { x, z }) =>
      (cell.x + x !== from.x || cell.z + z !== from.z) && [0, 1].some((y) => at(cell, x, y, z).safe);
    return SIDES.some(isOpen) && groundAt(bot, cell.x, cell.z) > cell.y ? HAUNTED : 0;
  };
}

/** @param {string} key a cell, as it prints */
function cellOf(key) {
  const [x, y, z] = key.slice(1, -1).split(',').map(Number);
  return new Vec3(x, y, z);
}

/**
 * A floor that turned out to be missing over a long drop is likely an overhang, and the unseen land round it air.
 * @type {(bot: Bot, stuckAt: Set<string>) => (cell: Vec3) => boolean} whether the cell may be in such a hollow
 */
function hollows(bot, stuckAt) {
  const isOverDrop = (/** @type {Vec3} */ cell) =>
    [1, 2, 3, 4].every((down) => !isSolid(bot, cell.offset(0, -down, 0)));
  const holes = inOverworld(bot) ? [] : [...stuckAt].map(cellOf).filter(isOverDrop);
  return (cell) =>
    holes.some(
      (hole) =>
        cell.y < hole.y && hole.y - cell.y <= HOLLOW.depth && cell.xzDistanceTo(hole) <= HOLLOW.radius,
    );
}

module.exports = { perils, exposure, hollows, isUnderTheSea };
