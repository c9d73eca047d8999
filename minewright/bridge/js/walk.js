// All walking: plan a route, follow it, and plan again when the bot is stuck or the route was only a part.

const { Vec3 } = require('vec3');
const { put, putUnderfoot, scaffolding } = require('./build');
const { dig, mayClear } = require('./dig');
const { isDoorway, openWay, shutBehind } = require('./doors');
const { Lack } = require('./lack');
const { planRoute } = require('./route');
const { eachTick } = require('./task');
const {
  AIR,
  DOWN,
  FALLS,
  LIQUID,
  UP,
  centre,
  eyes,
  feet,
  groundAt,
  isSolid,
  nameAt,
  swimming,
} = require('./terrain');

/**
 * @typedef {import('./task').Task} Task
 * @typedef {import('./route').Goal} Goal
 * @typedef {import('./route').Step} Step
 */

const MAX_SETBACKS = 4;
const TICKS_PER_STEP = 60;
/** Under the first a player stops healing, and at the second cannot sprint. */
const [WELL_FED, STARVING] = [18, 6];

/** About how many steps lie between two cells. Overstated, most of all in height, to keep the search narrow. */
const steps = (/** @type {Vec3} */ from, /** @type {Vec3} */ to) =>
  1.5 * Math.hypot(to.x - from.x, to.z - from.z) + 3 * Math.abs(to.y - from.y);

/** The same, for a way that has to be dug. */
const digging = (/** @type {Vec3} */ from, /** @type {Vec3} */ to) =>
  10 * (Math.abs(to.x - from.x) + Math.abs(to.z - from.z)) +
  (to.y > from.y ? 12 : 7) * Math.abs(to.y - from.y);

/** @type {(bot: import('mineflayer').Bot, cells: Vec3[]) => Pick<Goal, 'heuristic'>} for the nearest of them */
function nearest(bot, cells) {
  const isBuried = (/** @type {Vec3} */ { x, y, z }) => groundAt(bot, x, z) - y > 2;
  const measures = cells.map((cell) => (isBuried(cell) ? digging : steps));
  return {
    heuristic: (from) =>
      cells.reduce((least, cell, index) => Math.min(least, measures[index](from, cell)), Infinity),
  };
}

/** @type {(task: Task, goal: Goal) => Promise<boolean>} whether the bot got there */
async function travel(task, goal) {
  const { bot } = task;
  /** @type {Set<string>} */
  const shunned = new Set();
  let closest = Infinity;
  for (let setbacks = 0; setbacks <= MAX_SETBACKS; ) {
    await findFooting(task);
    if (goal.isEnd(feet(bot))) return true;
    const remaining = goal.heuristic(feet(bot));
    if (remaining < closest - 1) closest = remaining;
    else setbacks++;
    const route = await planRoute(task, goal, shunned);
    if (!route.length) return false;
    const stuckAt = await follow(task, route);
    if (stuckAt) shunned.add(String(stuckAt));
    // A swimmer bobs in and out of its cell.
    else if (goal.isEnd(route[route.length - 1]) && swimming(bot)) return true;
  }
  return false;
}

/** Digs itself out, lands, or comes up for air, since a route starts from where the bot is. */
async function findFooting(/** @type {Task} */ task) {
  const { bot } = task;
  for (const cell of [eyes(bot).floored(), bot.entity.position.offset(0, 0.2, 0).floored()]) {
    if (FALLS.test(nameAt(bot, cell))) await dig(task, cell);
  }
  const steady = () => {
    bot.setControlState('jump', swimming(bot));
    return swimming(bot) ? !LIQUID.test(nameAt(bot, eyes(bot).floored())) : bot.entity.onGround;
  };
  if (!steady()) await eachTick(task, (tick) => steady() || tick > 100);
}

/** @type {(task: Task, route: Step[]) => Promise<Vec3 | undefined>} the step that failed, if one did */
async function follow(task, route) {
  const { bot } = task;
  const hasWork = (/** @type {number} */ index) =>
    route[index].toBreak.length + route[index].toPlace.length > 0 ||
    route.slice(Math.max(0, index - 2), index + 1).some((cell) => isDoorway(bot, cell));
  for (let first = 0; first < route.length; ) {
    let end = first + 1;
    while (end < route.length && !hasWork(end)) end++;
    if (!(await makeWay(task, route[first]))) return route[first];
    if (end === first + 1 && route[end]) await digAhead(task, route[first], route[end]);
    const stuckAt = await steer(task, route.slice(first, end));
    if (stuckAt) return stuckAt;
    await shutBehind(task);
    first = end;
  }
}

/** @type {(task: Task, step: Step, next: Step) => Promise<void>} in a straight tunnel, digs on as it walks up */
async function digAhead(task, step, next) {
  const { bot } = task;
  const [way, face] = [next.minus(step), next.plus(UP)];
  const off = centre(step).minus(bot.entity.position);
  const isInLine = feet(bot).plus(way).equals(step) && Math.abs(off.x * way.z - off.z * way.x) < 0.19;
  const isLevel = way.y === 0 && bot.entity.onGround && !swimming(bot) && isSolid(bot, step.plus(DOWN));
  const isPlain = next.toBreak.some((cell) => cell.equals(face)) && !FALLS.test(nameAt(bot, face.plus(UP)));
  if (!isInLine || !isLevel || !isPlain || !mayClear(bot, face, true)) return;
  const advance = () => bot.setControlState('forward', shortfall(bot, step).dot(way) > 0.12);
  await bot.lookAt(centre(face), true);
  bot.on('physicsTick', advance);
  try {
    await dig(task, face);
  } finally {
    bot.off('physicsTick', advance).setControlState('forward', false);
  }
}

/** @type {(task: Task, step: Step) => Promise<boolean>} digs and builds what the step needs */
async function makeWay(task, step) {
  const { bot } = task;
  const { toBreak, toPlace } = step;
  if (!(await openWay(task, step))) return false;
  // From the top, so that gravel lands where it is dug next.
  for (const cell of toBreak.toSorted((a, b) => b.y - a.y)) {
    if (AIR.test(nameAt(bot, cell))) continue;
    if (cell.y < feet(bot).y && cell.xzDistanceTo(feet(bot)) === 0 && !isAt(bot, feet(bot), true))
      await steer(task, [feet(bot)]);
    if (!mayClear(bot, cell, true)) return false;
    await dig(task, cell);
  }
  for (const { x, y, z, dx, dy, dz, jump } of toPlace) {
    const cell = new Vec3(x + dx, y + dy, z + dz);
    if (isSolid(bot, cell)) continue;
    if ((await steer(task, [feet(bot)])) || !(await scaffold(task, cell, jump ? putUnderfoot : put)))
      return false;
  }
  // Lava and gravel move, so the land may no longer be as the route found it.
  return [step, step.plus(UP)].every(
    (cell) => nameAt(bot, cell) !== 'lava' && !FALLS.test(nameAt(bot, cell)),
  );
}

/** @type {(task: Task, cell: Vec3, placing: typeof put) => Promise<boolean>} with the cheapest spare block */
async function scaffold(task, cell, placing) {
  for (const { item } of scaffolding(task)) {
    try {
      return await placing(task, item, cell);
    } catch (error) {
      // The server may say only now that the last one has been spent.
      if (!(error instanceof Lack)) throw error;
    }
  }
  return false;
}

/**
 * Walks through neighbouring cells and comes to rest in the middle of the last.
 * @param {Task} task
 * @param {Vec3[]} cells
 * @returns {Promise<Vec3 | undefined>} the cell that it could not get to, if there was one
 */
async function steer(task, cells) {
  const { bot } = task;
  let [index, since] = [0, 0];
  await eachTick(task, (tick) => {
    if (isAt(bot, cells[index], index === cells.length - 1)) [index, since] = [index + 1, tick];
    if (index < cells.length && tick - since < TICKS_PER_STEP && nameAt(bot, cells[index]) !== 'lava') {
      bot.setControlState('sprint', maySprint(bot, cells.slice(index, index + 3)));
      return headFor(bot, cells[index]);
    }
    bot.clearControlStates();
    bot.setControlState('jump', swimming(bot));
    return true;
  });
  return cells[index];
}

/** On the level, and while there is food to make up for it. */
function maySprint(/** @type {import('mineflayer').Bot} */ bot, /** @type {Vec3[]} */ ahead) {
  const level = ahead.length === 3 && ahead.every(({ y }) => Math.abs(y - bot.entity.position.y) < 0.6);
  if (!level || swimming(bot) || bot.food <= STARVING) return false;
  return bot.food > WELL_FED || bot.inventory.items().some(({ name }) => name in bot.registry.foodsByName);
}

/** @type {(bot: import('mineflayer').Bot, cell: Vec3) => Vec3} from where the bot would slide to, to the cell */
function shortfall({ entity }, cell) {
  return centre(cell).minus(entity.position.plus(entity.velocity.scaled(entity.onGround ? 2.2 : 4)));
}

/** @type {(bot: import('mineflayer').Bot, cell: Vec3, toRest: boolean) => boolean} */
function isAt(bot, cell, toRest) {
  const { position, onGround } = bot.entity;
  const height = position.y - cell.y;
  const off = position.xzDistanceTo(centre(cell));
  if (swimming(bot)) return off < 0.4 && height > -0.9 && height < 1.2;
  if (height < -0.6 || height > 0.6 || !(onGround || nameAt(bot, cell) === 'ladder')) return false;
  const { x, z } = shortfall(bot, cell);
  return toRest ? off < 0.19 && Math.hypot(x, z) < 0.19 : off < 0.35;
}

/** @type {(bot: import('mineflayer').Bot, cell: Vec3) => false} */
function headFor(bot, cell) {
  const { position } = bot.entity;
  const { x, z } = shortfall(bot, cell);
  // One tick of walking slides the bot about 0.22 blocks in all.
  const moving = Math.hypot(x, z) > 0.12;
  if (moving) bot.look(Math.atan2(-x, -z), 0, true);
  bot.setControlState('forward', moving);
  const climbing = cell.y - position.y > 0.6 && position.xzDistanceTo(centre(cell)) < 1.25;
  bot.setControlState('jump', climbing || swimming(bot));
  return false;
}

/** @type {(target: Vec3, range: number) => Goal} */
const near = (target, range) => ({
  heuristic: (cell) => steps(cell, target),
  isEnd: (cell) => cell.distanceTo(target) <= range,
});

module.exports = { travel, steer, steps, digging, nearest, near };
