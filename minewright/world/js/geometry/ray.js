// The block that a player looks at.

const { blockOf, shapesOf } = require('../blocks/blocks');
const { FACES, cellsAround } = require('../blocks/directions');
const { fluidHeight, fluidOf } = require('../blocks/fluids');
const { OUTLINES } = require('../tables/placing');

/** For each axis, the faces through which a ray enters when it runs forwards and backwards. */
const ENTRIES = [FACES.slice(4, 6), FACES.slice(0, 2), FACES.slice(2, 4)];

/** How far along a ray it enters a box, and through which face. @param {number[]} start @param {number[]} direction @param {number[]} box */
function entry(start, direction, box) {
  const spans = direction.map((step, axis) =>
    [box[axis], box[axis + 3]].map((plane) => (plane - start[axis]) / (step || Number.EPSILON)),
  );
  const entered = spans.map((span) => Math.min(...span));
  const distance = Math.max(...entered);
  const left = Math.min(...spans.map((span) => Math.max(...span)));
  const axis = entered.indexOf(distance);
  return distance <= left && left > 0 ? [{ distance, face: ENTRIES[axis][direction[axis] < 0 ? 1 : 0] }] : [];
}

/** @param {import('../entities/player').Player} player @param {number} reach @param {{sources: boolean}} stopsAt whether a fluid's sources stop the ray */
function lookedAt(player, reach, { sources }) {
  const { world } = player;
  const [eyes, gaze] = [player.eyes(), player.gaze()];
  const first = eyes.floored();
  const span = eyes.plus(gaze.scaled(reach)).floored().minus(first).toArray();
  const [low, high] = [Math.min, Math.max].map((end) => span.map((length) => end(0, length)));
  const hits = cellsAround(first, low, high).flatMap((position) => {
    const state = world.getBlock(position);
    const outline = OUTLINES.find(([blocks]) => blocks.test(blockOf(state).name))?.[1];
    const boxes = outline ? [outline] : [...shapesOf(state)];
    if (sources && fluidOf(state)?.source) boxes.push([0, 0, 0, 1, fluidHeight(world, position), 1]);
    const start = eyes.minus(position).toArray();
    return boxes.flatMap((box) => entry(start, gaze.toArray(), box)).map((hit) => ({ ...hit, position }));
  });
  return hits
    .filter(({ distance }) => distance <= reach)
    .sort((a, b) => a.distance - b.distance)
    .at(0);
}

module.exports = { lookedAt };
