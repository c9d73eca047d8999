// The ground that an animal at some place could roam with every gate shut.

const { isDoorway } = require('../movement/doors');
const { isClear, landing } = require('../movement/footwork');
const { DOWN, SIDES, UP, isSolid, nameAt } = require('./terrain');

/**
 * @typedef {object} Pen
 * @property {Vec3[]} cells nearest the place first. Where nothing encloses it, only those close by
 * @property {{ cell: Vec3, inside: Vec3, outside: Vec3 }} [gate]
 */

const LARGEST = 1024;
/** Animals stop 2.5 blocks short of their food, and shoulder each other further off. */
const CLOSE_BY = 5;
const FENCE = /_(fence|gate|wall)$/;

/** @type {(bot: Bot, place: Vec3) => Pen} */
function penAt(bot, place) {
  const start = footingAt(bot, place);
  const [cells, steps] = [[start], new Map([[String(start), 0]])];
  const gates = [];
  for (let next = 0; next < cells.length && cells.length <= LARGEST; next++) {
    const from = cells[next];
    for (const side of SIDES) {
      const cell = [0, 1, -1].map((y) => from.plus(side).offset(0, y, 0)).find((it) => isDoorway(bot, it));
      const to = cell ? undefined : (landing(bot, from, side) ?? fenceTop(bot, from.plus(side)));
      const outside = cell && landing(bot, cell, side);
      if (cell && outside) gates.push({ cell, inside: from, outside });
      if (!to || steps.has(String(to))) continue;
      steps.set(String(to), (steps.get(String(from)) ?? 0) + 1);
      cells.push(to);
    }
  }
  const away = (/** @type {Vec3} */ cell) => cell.distanceTo(bot.entity.position);
  const [gate] = gates
    .filter(({ outside }) => cells.length <= LARGEST && !steps.has(String(outside)))
    .sort((a, b) => away(a.outside) - away(b.outside));
  if (gate) return { cells, gate };
  requireUnfenced(bot, cells);
  return { cells: cells.filter((cell) => (steps.get(String(cell)) ?? 0) <= CLOSE_BY) };
}

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} from ground one higher, a fence is only half a step up */
const fenceTop = (bot, cell) =>
  isClear(bot, cell) && FENCE.test(nameAt(bot, cell.plus(DOWN))) ? cell : undefined;

/** @type {(bot: Bot, place: Vec3) => Vec3} a skill may name the ground, or the air over it */
function footingAt(bot, place) {
  for (const y of [0, 1, -1, 2, -2, -3]) {
    const cell = place.offset(0, y, 0);
    const floor = cell.plus(DOWN);
    if (isClear(bot, cell) && isSolid(bot, floor) && !FENCE.test(nameAt(bot, floor))) return cell;
  }
  throw new Error(`no animal can stand at ${place}; name an empty cell on the ground, inside any fence`);
}

/** @type {(bot: Bot, cells: Vec3[]) => void} where a fence is on all four sides of the first, it was meant as a pen */
function requireUnfenced(bot, cells) {
  const [start] = cells;
  const isFenced = (/** @type {Vec3} */ cell) =>
    [cell, cell.plus(UP), cell.plus(DOWN)].some((it) => FENCE.test(nameAt(bot, it)));
  const widths = SIDES.map((side) =>
    Array.from({ length: 16 }, (_, n) => start.plus(side.scaled(n))).findIndex(isFenced),
  );
  if (widths.includes(-1)) return;
  const out = cells.find((cell) => SIDES.some((side, index) => cell.minus(start).dot(side) > widths[index]));
  if (!out)
    throw new Error(`no gate leads into the pen at ${start}; it needs one in a side, clear both ways`);
  throw new Error(
    `animals can walk out of the pen by ${out}; close the gap, or level the ground by the fence`,
  );
}

/** @type {(pen: Pen, point: Vec3) => boolean} */
function isIn({ cells, gate }, point) {
  // A fence runs through the middle of its cells, so one that leans on it from inside is almost in them.
  const lean = gate && point.xzDistanceTo(gate.cell.offset(0.5, 0, 0.5)) > 0.6 ? 0.95 : 0.5;
  return cells.some(
    ({ x, y, z }) =>
      Math.max(Math.abs(point.x - x - 0.5), Math.abs(point.z - z - 0.5)) <= lean &&
      Math.abs(point.y - y) < 1.5,
  );
}

module.exports = { penAt, isIn };
