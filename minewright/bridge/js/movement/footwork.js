// Moving when there is no time for a route: a small search over open ground, quick enough to repeat every
// few ticks, and the controls that follow it. It never digs or builds.

const { Vec3 } = require('vec3');
const { DOWN, SIDES, UP, centre, feet, isSolid, nameAt, swimming } = require('../perception/terrain');
const { isLiquid, isWater } = require('../perception/water');

/** @typedef {{ cell: Vec3, steps: number, cost: number, from?: Reached }} Reached */

const HURTS =
  /^(lava|\w*fire|cobweb|cactus|magma_block|sweet_berry_bush|powder_snow|wither_rose|\w+_portal)$/;
const TOO_TALL = /(fence|fence_gate|_wall)$/;
const MAX_DROP = 3;

/** @type {(bot: Bot) => boolean} also at the top of a bob, when it is out of the water */
const isAfloat = (bot) => !bot.entity.onGround && (swimming(bot) || isWater(bot, feet(bot).plus(DOWN)));

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isClear = (bot, cell) => !isSolid(bot, cell) && !HURTS.test(nameAt(bot, cell));

/** @type {(bot: Bot, from: Vec3, side: Vec3) => Vec3 | undefined} where a step to that side ends, if safely */
function landing(bot, from, side) {
  const cell = from.plus(side);
  if (!isClear(bot, cell.plus(UP))) return;
  if (isSolid(bot, cell)) {
    if (![from, cell].every((column) => isClear(bot, column.offset(0, 2, 0)))) return;
    cell.y++;
  }
  for (; from.y - cell.y <= MAX_DROP && isClear(bot, cell); cell.y--) {
    if (isWater(bot, cell)) return cell;
    if (!isSolid(bot, cell.plus(DOWN))) continue;
    const floor = nameAt(bot, cell.plus(DOWN));
    return HURTS.test(floor) || TOO_TALL.test(floor) ? undefined : cell;
  }
}

/** @type {(bot: Bot, from: Vec3) => Vec3[]} corners are cut only on level ground */
function onFoot(bot, from) {
  const straight = SIDES.map((side) => landing(bot, from, side));
  const level = (/** @type {Vec3 | undefined} */ cell) => cell?.y === from.y;
  const corners = [0, 1].flatMap((x) =>
    [2, 3].map((z) =>
      level(straight[x]) && level(straight[z]) ? landing(bot, from, SIDES[x].plus(SIDES[z])) : undefined,
    ),
  );
  return [...straight, ...corners.filter(level)].filter((cell) => cell !== undefined);
}

/** From the top of a jump, a wall two blocks high would pass for a step. @param {Bot} bot */
function takeOff(bot) {
  const cell = feet(bot);
  const isOver = (/** @type {Vec3} */ at) => !isSolid(bot, at) && !isLiquid(bot, at);
  if (bot.entity.onGround || !isOver(cell) || !isOver(cell.plus(DOWN))) return cell;
  return isSolid(bot, cell.offset(0, -2, 0)) ? cell.plus(DOWN) : cell;
}

/**
 * The cells that lead to the cheapest one found, starting with the bot's own. The search ends at a cost of 0.
 * @param {Bot} bot
 * @param {(cell: Vec3, steps: number) => number} price Infinity bars a cell
 * @param {{ effort: number, haste?: number, moves?: typeof onFoot }} options `effort` is how many cells to
 *   look from, and `haste` how much each step counts against looking further that way
 */
function findWay(bot, price, { effort, haste = 0.5, moves = onFoot }) {
  const start = takeOff(bot);
  /** @type {Reached} */
  let best = { cell: start, steps: 0, cost: price(start, 0) };
  const [open, seen] = [[best], new Set([String(start)])];
  for (let looked = 0; looked < effort && best.cost > 0; looked++) {
    const from = open.sort((a, b) => b.cost - a.cost + haste * (b.steps - a.steps)).pop();
    if (!from) break;
    for (const cell of moves(bot, from.cell)) {
      if (seen.has(String(cell))) continue;
      seen.add(String(cell));
      const steps = from.steps + cell.xzDistanceTo(from.cell) + (isWater(bot, cell) ? 2 : 0);
      const reached = { cell, steps, cost: price(cell, steps), from };
      if (reached.cost < Infinity) open.push(reached);
      if (reached.cost < best.cost) best = reached;
    }
  }
  const cells = [];
  for (let /** @type {Reached | undefined} */ at = best; at; at = at.from) cells.unshift(at.cell);
  return { cells, cost: best.cost };
}

/** @type {(bot: Bot, way: Vec3[]) => Vec3 | undefined} drops the cells that are behind, and gives the next */
function nextOn(bot, way) {
  const { position } = bot.entity;
  const here = way.findLastIndex(
    (cell) => centre(cell).xzDistanceTo(position) < 0.75 && Math.abs(cell.y - position.y) < 1.3,
  );
  way.splice(0, here + 1);
  return way[0];
}

/** @type {(bot: Bot, cell: Vec3 | undefined) => void} presses the keys that lead there, whichever way it faces */
function sidle(bot, cell) {
  const { x, z } = cell ? centre(cell).minus(bot.entity.position) : { x: 0, z: 0 };
  const turn = Math.atan2(-x, -z) - bot.entity.yaw;
  const [ahead, left] = Math.hypot(x, z) > 0.1 ? [Math.cos(turn), Math.sin(turn)] : [0, 0];
  bot.setControlState('forward', ahead > 0.38);
  bot.setControlState('back', ahead < -0.38);
  bot.setControlState('left', left > 0.38);
  bot.setControlState('right', left < -0.38);
}

/**
 * Sets the controls for one tick. Facing the way it goes, the bot sprints; facing something else, it sidles.
 * @param {Bot} bot
 * @param {Vec3 | undefined} cell where to head for, or nothing to stand still
 * @param {Vec3} [facing]
 * @param {boolean} [rises] by default, in water or to a higher cell. mineflayer does not take a jump back once it is set
 */
function stride(bot, cell, facing, rises) {
  const { position } = bot.entity;
  const toward = cell ? centre(cell).minus(position) : new Vec3(0, 0, 0);
  if (facing) bot.lookAt(facing, true);
  else if (cell) bot.look(Math.atan2(-toward.x, -toward.z), 0, true);
  sidle(bot, cell);
  // The game lets nobody sprint on 6 food or less, and a sprinting swimmer dives.
  bot.setControlState('sprint', !facing && bot.getControlState('forward') && bot.food > 6 && !swimming(bot));
  bot.setControlState('jump', rises ?? (swimming(bot) || toward.y > 1.1));
}

module.exports = { HURTS, isAfloat, isClear, landing, onFoot, findWay, nextOn, sidle, stride };
