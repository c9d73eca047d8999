// The water or lava that a block state holds.

const { blockOf, perState, propertiesOf, stateOf } = require('./blocks');
const { UP } = require('./directions');
const { FLUIDS, SUBMERGED } = require('../tables/fluids');

/** @typedef {{name: string, amount: number, source: boolean, falling: boolean}} Fluid the amount is in eighths */

const FULL = 8;
const WATER = stateOf('water');

/** @type {(state: number) => Fluid | undefined} */
const fluidOf = perState((state) => {
  const { name } = blockOf(state);
  const { level, waterlogged } = propertiesOf(state);
  if (waterlogged === 'true' || SUBMERGED.test(name)) return fluidOf(WATER);
  if (!(name in FLUIDS)) return undefined;
  const falling = Number(level) >= FULL;
  return { name, amount: falling ? FULL : FULL - Number(level), source: level === '0', falling };
});

/** How high the fluid stands in a cell, from 0 to 1. @param {World} world @param {Vec3} cell */
function fluidHeight(world, cell) {
  const fluid = fluidOf(world.getBlock(cell));
  if (!fluid) return 0;
  return fluidOf(world.getBlock(cell.plus(UP)))?.name === fluid.name ? 1 : fluid.amount / 9;
}

/** The name of the fluid that covers a point. @param {World} world @param {Vec3} point */
function fluidAt(world, point) {
  const covered = point.y - Math.floor(point.y) < fluidHeight(world, point.floored());
  return covered ? fluidOf(world.getBlock(point))?.name : undefined;
}

module.exports = { FULL, WATER, fluidAt, fluidHeight, fluidOf };
