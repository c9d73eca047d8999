// The six directions, by the names that block states use.

const { Vec3 } = require('vec3');

const UP = new Vec3(0, 1, 0);
const DOWN = new Vec3(0, -1, 0);

/** Clockwise from a yaw of 0. @type {Record<string, Vec3>} */
const COMPASS = {
  south: new Vec3(0, 0, 1),
  west: new Vec3(-1, 0, 0),
  north: new Vec3(0, 0, -1),
  east: new Vec3(1, 0, 0),
};
const HEADINGS = Object.keys(COMPASS);
const SIDES = Object.values(COMPASS);

/** @type {Record<string, Vec3>} */
const WAYS = { ...COMPASS, up: UP, down: DOWN };

/** @param {Vec3} way */
const nameOfWay = (way) => String(Object.keys(WAYS).find((name) => WAYS[name].equals(way)));

/** In the order in which the protocol numbers a block's faces. */
const FACES = [DOWN, UP, COMPASS.north, COMPASS.south, COMPASS.west, COMPASS.east];

/** @param {number} yaw in degrees */
const heading = (yaw) => HEADINGS[Math.round(yaw / 90) & 3];

/** @param {string} facing @param {number} quarters clockwise */
const turned = (facing, quarters) => HEADINGS[(HEADINGS.indexOf(facing) + quarters) & 3];

/** Every cell from one offset to another. @param {Vec3} centre @param {number[]} low @param {number[]} high */
function cellsAround(centre, [x0, y0, z0], [x1, y1, z1]) {
  const cells = [];
  for (let y = y0; y <= y1; y++) {
    for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) cells.push(centre.offset(x, y, z));
  }
  return cells;
}

module.exports = { COMPASS, DOWN, FACES, HEADINGS, SIDES, UP, WAYS, cellsAround, heading, nameOfWay, turned };
