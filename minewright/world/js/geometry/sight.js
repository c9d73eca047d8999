// Straight lines through the world.

const { AIR, shapesOf } = require('../blocks/blocks');

/** How much of a line lies before a box, from 0 to 1, or Infinity if it misses. @param {number[]} start @param {number[]} span @param {number[]} box */
function meets(start, span, box) {
  let [enters, leaves] = [0, 1];
  for (let axis = 0; axis < 3; axis++) {
    const step = span[axis] || Number.EPSILON;
    const [a, b] = [(box[axis] - start[axis]) / step, (box[axis + 3] - start[axis]) / step];
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters < leaves ? enters : Infinity;
}

/** How much of a line lies before the first block, or Infinity if it is clear. @param {World} world @param {Vec3} from @param {Vec3} to */
function firstBlock(world, from, to) {
  const start = from.toArray();
  const span = to.minus(from).toArray();
  const cell = start.map(Math.floor);
  const crossings = span.map((length, axis) =>
    length ? (cell[axis] + Number(length > 0) - start[axis]) / length : Infinity,
  );
  for (;;) {
    const state = world.stateAt(cell[0], cell[1], cell[2]);
    if (state !== AIR) {
      const within = start.map((value, axis) => value - cell[axis]);
      const hit = Math.min(...shapesOf(state).map((shape) => meets(within, span, shape)));
      if (hit <= 1) return hit;
    }
    const axis = crossings.indexOf(Math.min(crossings[0], crossings[1], crossings[2]));
    if (!(crossings[axis] <= 1)) return Infinity;
    cell[axis] += Math.sign(span[axis]);
    crossings[axis] += 1 / Math.abs(span[axis]);
  }
}

/** @param {World} world @param {Vec3} from @param {Vec3} to */
const isClear = (world, from, to) => firstBlock(world, from, to) > 1;

module.exports = { firstBlock, isClear, meets };
