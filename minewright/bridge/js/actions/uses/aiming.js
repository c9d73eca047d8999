// Where to stand and look so that a bucket acts on one cell. The server follows the look, and takes what it meets first.

const { WEED } = require('./blocks');
const { dig } = require('../../blocks/dig');
const { steer, steps, travel } = require('../../movement/walk');
const { AIR, FACES, LIQUID, centre, eyes, feet, isSolid, nameAt } = require('../../perception/terrain');
const { isSource } = require('../../perception/water');

const REACH = 4.3;
/** How far from the middle of its cell the bot may come to rest. */
const WOBBLES = [-0.19, 0.19].flatMap((x) => [-0.19, 0.19].map((z) => [x, z]));
const SPOTS = [0, -0.3, 0.3];
/** These would take the water in themselves. */
const SOAKS =
  /_(leaves|slab|stairs|fence|wall|pane|bars|trapdoor|roots|grate)$|chest$|^(ladder|scaffolding)$/;

/** @type {(from: Vec3, to: Vec3) => Vec3[]} the cells that a look passes through */
function cellsAlong(from, to) {
  const count = Math.ceil(from.distanceTo(to) / 0.03);
  const cells = [from.floored()];
  for (let part = 1; part <= count; part++) {
    const cell = from.plus(to.minus(from).scaled(part / count)).floored();
    if (!cell.equals(cells[cells.length - 1])) cells.push(cell);
  }
  return cells;
}

/** @type {(bot: Bot, cell: Vec3) => Vec3[]} points in it, right by the faces of the blocks that a liquid can be poured against */
const pouringPoints = (bot, cell) =>
  FACES.filter((face) => isSolid(bot, cell.plus(face)) && !SOAKS.test(nameAt(bot, cell.plus(face)))).flatMap(
    (face) => {
      const middle = centre(cell).plus(face.scaled(0.499));
      const ways = FACES.filter((way) => way.dot(face) === 0);
      return [middle, ...ways.map((way) => middle.plus(way.scaled(0.3)))];
    },
  );

/** @type {(cell: Vec3) => Vec3[]} points in the liquid that fills it */
const scoopingPoints = (cell) =>
  [0.8, 0.4].flatMap((y) => SPOTS.flatMap((x) => SPOTS.map((z) => cell.offset(0.5 + x, y, 0.5 + z))));

/**
 * Goes to where a look at one of the points ends in the cell, and gives that point.
 * @param {Context} ctx
 * @param {Vec3} cell
 * @param {boolean} pours whether the bucket is full, and so passes through liquids
 * @returns {Promise<Vec3>}
 */
async function lineUp(ctx, cell, pours) {
  const { bot } = ctx;
  const points = pours ? pouringPoints(bot, cell) : scoopingPoints(cell);
  if (!points.length) throw new Error(`nothing is next to ${cell} to pour against`);
  const passes = (/** @type {Vec3} */ part) => {
    const name = nameAt(bot, part);
    if (part.equals(cell) || AIR.test(name) || WEED.test(name)) return true;
    return LIQUID.test(name) && (pours || !isSource(bot, part));
  };
  /** A look that comes from behind a face goes on past it, into another cell. @type {(from: Vec3, point: Vec3) => boolean} */
  const endsIn = (from, point) =>
    !pours || !point.plus(point.minus(from).unit().scaled(0.02)).floored().equals(cell);
  /** @type {(from: Vec3) => Vec3 | undefined} */
  const pointFrom = (from) =>
    points.find(
      (point) =>
        from.distanceTo(point) <= REACH && endsIn(from, point) && cellsAlong(from, point).every(passes),
    );
  // Not where what it pours would run straight over it.
  const isClear = (/** @type {Vec3} */ from) =>
    from.xzDistanceTo(cell) >= (from.y > cell.y || !pours ? 1 : 2);
  const isEnd = (/** @type {Vec3} */ from) =>
    from.distanceTo(cell) <= REACH + 2 &&
    isClear(from) &&
    WOBBLES.every(([x, z]) => pointFrom(from.offset(0.5 + x, 1.62, 0.5 + z)));
  const arrived = await travel(ctx, { heuristic: (from) => steps(from, cell), isEnd, keepsEmpty: cell });
  if (arrived) await steer(ctx, [feet(bot)]);
  const point = arrived && pointFrom(eyes(bot));
  if (!point) throw new Error(`found nowhere to stand with a clear view of ${cell}`);
  // Or the bucket would be emptied over a tuft of grass.
  for (const part of cellsAlong(eyes(bot), point)) if (WEED.test(nameAt(bot, part))) await dig(ctx, part);
  return point;
}

module.exports = { cellsAlong, lineUp };
