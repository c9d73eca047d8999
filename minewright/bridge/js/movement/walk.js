// All walking: plan a route, follow it, and plan again when the bot is stuck or the route was only a part.

const { Vec3 } = require('vec3');
const { put, putUnderfoot, scaffolding, spareRubble } = require('../blocks/build');
const { isBrink } = require('../combat/ledges');
const { ghastsInSight } = require('../combat/threats');
const { stow } = require('./boarding');
const { rides } = require('./boat');
const { hangs, hasClimbedTo, isClimbable, isHatch, ladderAim } = require('./climbing');
const { dig, floods, heapOn, mayClear } = require('../blocks/dig');
const { isDoorway, openWay, shutBehind } = require('./doors');
const { HURTS } = require('./footwork');
const { Lack } = require('../runtime/lack');
const { planRoute } = require('./route');
const { maySprint, runner } = require('./running');
const { swimToAir } = require('./surfacing');
const { inNether, inOverworld } = require('../perception/dimension');
const { peerAt, survey } = require('../perception/sight');
const { isFlooded } = require('../perception/water');
const { eachTick, ticks } = require('../runtime/context');
const {
  AIR,
  BURNS,
  DOWN,
  FALLS,
  LIQUID,
  UP,
  borders,
  centre,
  eyes,
  feet,
  groundAt,
  isSolid,
  nameAt,
  snowDepth,
  swimming,
} = require('../perception/terrain');

/**
 * @typedef {import('./route').Goal} Goal
 * @typedef {import('./route').Step} Step
 */

const MAX_SETBACKS = 4;
/** How often unseen land may turn out not to be rock before that counts as a setback. */
const MAX_SURPRISES = 24;
const TICKS_PER_STEP = 60;
/** After getting this many steps nearer, earlier setbacks no longer count. */
const FRESH_START = 16;
/** A little under the cost of a block of bridge, so that the search tries the ground around before it builds on. */
const TOIL = 4.5;
const MAX_RESTOCKS = 6;
/** Held before it tunnels in the Nether, whose lava runs in before a dug block can be picked up. */
const PLUGS = 2;
/** In ticks: long enough for the Nether's lava to show the next route where it runs. */
const LAVAS_STEP = 12;
/** The rubble that a ghast's fireball does not break. */
const BLASTPROOF = /^(cobble\w+|blackstone|basalt|andesite|diorite|granite|tuff|end_stone)$/;

/** About how many steps lie between two cells. Overstated, most of all in height, to keep the search narrow. */
const steps = (/** @type {Vec3} */ from, /** @type {Vec3} */ to) =>
  1.5 * Math.hypot(to.x - from.x, to.z - from.z) + 3 * Math.abs(to.y - from.y);

/** The same, for a way that has to be dug. */
const digging = (/** @type {Vec3} */ from, /** @type {Vec3} */ to) =>
  10 * (Math.abs(to.x - from.x) + Math.abs(to.z - from.z)) +
  (to.y > from.y ? 12 : 7) * Math.abs(to.y - from.y);

/** The same, for the Nether and the End, where a way is partly walked, partly dug and partly built. */
const toil = (/** @type {Vec3} */ from, /** @type {Vec3} */ to) =>
  TOIL * from.xzDistanceTo(to) + 7 * Math.abs(to.y - from.y);

/** @type {(bot: Bot, cells: Vec3[]) => Pick<Goal, 'heuristic'>} for the nearest of them */
function nearest(bot, cells) {
  const isBuried = (/** @type {Vec3} */ { x, y, z }) => groundAt(bot, x, z) - y > 2;
  const measures = cells.map((cell) => (!inOverworld(bot) ? toil : isBuried(cell) ? digging : steps));
  return {
    heuristic: (from) =>
      cells.reduce((least, cell, index) => Math.min(least, measures[index](from, cell)), Infinity),
  };
}

/** @type {(ctx: Context, goal: Goal) => Promise<boolean>} whether the bot got there */
async function travel(given, goal) {
  let ctx = given;
  const { bot } = ctx;
  /** @type {Set<string>} */
  const shunned = new Set();
  let [closest, surprises, restocks] = [Infinity, 0, 0];
  for (let setbacks = 0; setbacks <= MAX_SETBACKS; ) {
    await findFooting(ctx);
    if (goal.isEnd(feet(bot))) return true;
    const remaining = goal.heuristic(feet(bot));
    if (remaining < closest - FRESH_START && closest < Infinity) setbacks = 0;
    if (remaining < closest - 1) closest = remaining;
    else setbacks++;
    const route = await planRoute(ctx, goal, shunned);
    if (!route.length) return false;
    const plugs = route.some(({ blind, toBreak }) => blind && toBreak.length) && inNether(bot) ? PLUGS : 0;
    const needed = route.reduce((sum, { toPlace }) => sum + toPlace.length, plugs);
    if (ctx.restock && needed > spareRubble(ctx)) {
      const plain = { ...ctx, restock: undefined };
      if (!(await ctx.restock(plain, needed)) || ++restocks >= MAX_RESTOCKS) ctx = plain;
      closest = Infinity;
      continue;
    }
    const stuckAt = await follow(ctx, route, goal.brisk);
    if (stuckAt?.blind && surprises++ < MAX_SURPRISES) closest = Infinity;
    if (stuckAt) shunned.add(String(stuckAt));
    // A swimmer bobs in and out of its cell.
    else if (goal.isEnd(route[route.length - 1]) && swimming(bot)) return true;
  }
  return false;
}

/** Takes in its boat, digs itself out, lands, or comes up for air, since a route starts from where the bot is. */
async function findFooting(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  if (rides.has(bot)) await stow(ctx);
  for (const cell of [eyes(bot).floored(), bot.entity.position.offset(0, 0.2, 0).floored()]) {
    if (FALLS.test(nameAt(bot, cell))) await dig(ctx, cell);
  }
  // Floating up would take it further from its tunnel.
  if (isFlooded(bot, eyes(bot).floored())) await swimToAir(ctx);
  const steady = () => {
    bot.setControlState('jump', swimming(bot));
    // No route leads up from under the top layer, though its eyes may be out of the water there.
    return swimming(bot) ? !LIQUID.test(nameAt(bot, feet(bot).plus(UP))) : bot.entity.onGround;
  };
  if (!steady()) await eachTick(ctx, (tick) => steady() || tick > 100);
}

/** @type {(ctx: Context, route: Step[], brisk?: boolean) => Promise<Step | undefined>} the step that failed, if one did */
async function follow(ctx, route, brisk) {
  const { bot } = ctx;
  const hasWork = (/** @type {number} */ index) =>
    route[index].toBreak.length + route[index].toPlace.length > 0 ||
    !isFloored(bot, route[index]) ||
    route.slice(Math.max(0, index - 2), index + 1).some((cell) => isDoorway(bot, cell)) ||
    route
      .slice(Math.max(0, index - 4), index + 1)
      .some((cell) => isHatch(bot, cell) || isHatch(bot, cell.plus(UP)));
  for (let first = 0; first < route.length; ) {
    let end = first + 1;
    while (end < route.length && !hasWork(end)) end++;
    if (!(await makeWay(ctx, route[first]))) return route[first];
    if (end === first + 1 && route[end] && !(await digAhead(ctx, route[first], route[end])))
      return route[end];
    const stuckAt = await steer(ctx, route.slice(first, end), brisk);
    if (stuckAt) return stuckAt;
    await shutBehind(ctx);
    first = end;
  }
}

/** @type {(bot: Bot, step: Step) => boolean} whether a floor that was only guessed is there */
const isFloored = (bot, step) =>
  !step.blind || (isSolid(bot, step.plus(DOWN)) && !HURTS.test(nameAt(bot, step.plus(DOWN))));

/** @type {(ctx: Context, cell: Vec3) => Promise<boolean>} digs and looks, and fills the cell again if water comes in */
async function digAndLook(ctx, cell) {
  const { bot } = ctx;
  // A current may carry it off meanwhile. To plug the water that it dug from would undo the dig, again and again.
  const from = feet(bot);
  await dig(ctx, cell);
  if (!floods(bot, cell, from)) return !isSolid(bot, cell) || FALLS.test(nameAt(bot, cell));
  // So that the water is remembered once it is covered again.
  survey(bot);
  await scaffold(ctx, cell, put);
  return false;
}

/** @type {(ctx: Context, step: Step, next: Step) => Promise<boolean>} in a straight tunnel, digs on as it walks up. False if that let lava in */
async function digAhead(ctx, step, next) {
  const { bot } = ctx;
  const [way, face] = [next.minus(step), next.plus(UP)];
  const off = centre(step).minus(bot.entity.position);
  const isInLine = feet(bot).plus(way).equals(step) && Math.abs(off.x * way.z - off.z * way.x) < 0.19;
  const isFlat = way.y === 0 && bot.entity.onGround && !swimming(bot) && isSolid(bot, step.plus(DOWN));
  const isPlain = next.toBreak.some((cell) => cell.equals(face)) && !FALLS.test(nameAt(bot, face.plus(UP)));
  if (!isInLine || !isFlat || !isPlain || !mayClear(bot, face, true)) return true;
  const advance = () => {
    const isLeaking = borders(bot, face, /^lava$/) && !isSolid(bot, face);
    bot.setControlState('forward', !isLeaking && shortfall(bot, step).dot(way) > 0.12);
    // It may have to back away.
    if (isLeaking) bot.off('physicsTick', advance);
  };
  await bot.lookAt(centre(face), true);
  bot.on('physicsTick', advance);
  try {
    await digAndLook(ctx, face);
    return isSolid(bot, face) || !borders(bot, face, /^lava$/);
  } finally {
    bot.off('physicsTick', advance).setControlState('forward', false);
  }
}

/** @type {(ctx: Context, step: Step) => Promise<boolean>} digs and builds what the step needs */
async function makeWay(ctx, step) {
  const { bot } = ctx;
  const { toBreak, toPlace } = step;
  if (!(await openWay(ctx, step))) return false;
  // From the top, so that gravel lands where it is dug next.
  for (const cell of toBreak.toSorted((a, b) => b.y - a.y)) {
    if (AIR.test(nameAt(bot, cell))) continue;
    if (cell.y < feet(bot).y && cell.xzDistanceTo(feet(bot)) === 0 && !isAt(bot, feet(bot), true))
      await steer(ctx, [feet(bot)]);
    if (LIQUID.test(nameAt(bot, cell)) || !mayClear(bot, cell, true)) {
      // Or the next route would take the sand over this ceiling for rock again.
      for (const held of heapOn(bot, cell)) peerAt(bot, held);
      return false;
    }
    const from = feet(bot);
    // It may have had to back away from lava.
    if (!(await digAndLook(ctx, cell)) || feet(bot).xzDistanceTo(from) > 1.5) return false;
  }
  for (const { x, y, z, dx, dy, dz, jump } of toPlace) {
    const cell = new Vec3(x + dx, y + dy, z + dz);
    if (isSolid(bot, cell)) continue;
    // A pillar into a flooded cave would wall up the way back.
    if (jump && [1, 2].some((up) => isFlooded(bot, step.offset(0, up, 0)))) return false;
    if ((await steer(ctx, [feet(bot)])) || !(await scaffold(ctx, cell, jump ? putUnderfoot : put)))
      return false;
  }
  // Or the next route would guess the same floor again.
  if (step.blind) peerAt(bot, step.plus(DOWN));
  if (!isFloored(bot, step)) return false;
  // Lava makes for a new hole, also from beside the open cell over it, where no plug has gone.
  if (toBreak.length && [step, step.plus(UP)].some((cell) => borders(bot, cell, /^lava$/))) {
    await ticks(ctx, LAVAS_STEP);
    return false;
  }
  // Lava and gravel move, so the land may no longer be as the route found it.
  return [step, step.plus(UP)].every(
    (cell) => !BURNS.test(nameAt(bot, cell)) && !FALLS.test(nameAt(bot, cell)),
  );
}

/** @type {(ctx: Context, cell: Vec3, placing: typeof put) => Promise<boolean>} with the cheapest spare block that will last */
async function scaffold(ctx, cell, placing) {
  const isExposed = inNether(ctx.bot) && isBrink(ctx.bot, cell) && ghastsInSight(ctx.bot).length > 0;
  const frailty = (/** @type {{ item: string }} */ { item }) => Number(isExposed && !BLASTPROOF.test(item));
  for (const { item } of scaffolding(ctx).sort((a, b) => frailty(a) - frailty(b))) {
    try {
      return await placing(ctx, item, cell);
    } catch (error) {
      // The server may say only now that the last one has been spent.
      if (!(error instanceof Lack)) throw error;
    }
  }
  return false;
}

/**
 * Walks through neighbouring cells and comes to rest in the middle of the last.
 * @template {Vec3} Cell
 * @param {Context} ctx
 * @param {Cell[]} cells
 * @param {boolean} [brisk] whether it may cut the bends, and leap
 * @returns {Promise<Cell | undefined>} the cell that it could not get to, if there was one
 */
async function steer(ctx, cells, brisk) {
  const { bot } = ctx;
  let [index, since, level] = [0, 0, bot.entity.position.y];
  const run = brisk && runner(bot, cells);
  await eachTick(ctx, (tick) => {
    const [runs, next] = run ? run(index) : [false, index];
    if (next > index) [index, since, level] = [next, tick, cells[next - 1].y];
    if (runs) bot.setControlState('sneak', false);
    if (runs && tick - since < TICKS_PER_STEP) return false;
    const cell = cells[index];
    const arrived =
      hangs(bot, cell) && !swimming(bot)
        ? hasClimbedTo(bot, cell, cell.y > level + 0.3)
        : isAt(bot, cell, index === cells.length - 1);
    if (arrived) [index, since, level] = [index + 1, tick, cell.y];
    if (index < cells.length && tick - since < TICKS_PER_STEP && !isBarred(bot, cells[index])) {
      bot.setControlState('sprint', isLevel(bot, cells.slice(index, index + 3)) && maySprint(bot));
      bot.setControlState('sneak', cells[index].y === feet(bot).y && (ctx.sneaks || isSlipping(bot)));
      return headFor(bot, cells[index]);
    }
    bot.clearControlStates();
    bot.setControlState('jump', swimming(bot));
    return true;
  });
  return cells[index];
}

/** @type {(bot: Bot, cell: Vec3) => boolean} since the route was planned, fire may have spread or a blast taken the floor */
function isBarred(bot, cell) {
  if (BURNS.test(nameAt(bot, cell)) || nameAt(bot, cell.plus(UP)) === 'lava') return true;
  const floor = nameAt(bot, cell.plus(DOWN));
  return !inOverworld(bot) && (AIR.test(floor) || floor === 'lava') && AIR.test(nameAt(bot, cell));
}

/** @type {(bot: Bot) => boolean} whether it is about to slide off its floor, where a fall is likely to kill */
function isSlipping(bot) {
  const { position, velocity, onGround } = bot.entity;
  if (inOverworld(bot) || !onGround) return false;
  const ahead = position.offset(3 * velocity.x, -0.5, 3 * velocity.z).floored();
  return !isSolid(bot, ahead) && !isSolid(bot, ahead.plus(DOWN));
}

/** @type {(bot: Bot, ahead: Vec3[]) => boolean} whether the next three cells can be sprinted over */
const isLevel = (bot, ahead) =>
  ahead.length === 3 && !swimming(bot) && ahead.every(({ y }) => Math.abs(y - bot.entity.position.y) < 0.6);

/** @type {(bot: Bot, cell: Vec3, aim?: Vec3) => Vec3} from where the bot would slide to, to the cell */
function shortfall(bot, cell, aim = centre(cell)) {
  const { position, velocity, onGround } = bot.entity;
  const slide = nameAt(bot, position.offset(0, -0.5, 0).floored())?.endsWith('ice') ? 9.2 : 2.2;
  return aim.minus(position.plus(velocity.scaled(onGround ? slide : 4)));
}

/** @type {(bot: Bot, cell: Vec3, toRest: boolean) => boolean} */
function isAt(bot, cell, toRest) {
  const { position, onGround } = bot.entity;
  const height = position.y - cell.y;
  const off = position.xzDistanceTo(centre(cell));
  if (swimming(bot)) return off < 0.4 && height > -0.9 && height < 1.2;
  if (height < -0.6 || height > 0.6 || !onGround) return false;
  const { x, z } = shortfall(bot, cell);
  return toRest ? off < 0.19 && Math.hypot(x, z) < 0.19 : off < 0.35;
}

/** @type {(bot: Bot, cell: Vec3) => false} */
function headFor(bot, cell) {
  const { position, onGround } = bot.entity;
  const aim = ladderAim(bot, cell);
  const { x, z } = shortfall(bot, cell, aim);
  // One tick of walking slides the bot about 0.22 blocks in all. The gap beside a ladder is narrower than that.
  const moving = Math.hypot(x, z) > (aim && onGround ? 0.01 : 0.12);
  if (moving) bot.look(Math.atan2(-x, -z), 0, true);
  bot.setControlState('forward', moving);
  const rise = cell.y + snowDepth(bot, cell) - position.y;
  const hopping = rise > 0.6 && position.xzDistanceTo(centre(cell)) < 1.25;
  const climbing = rise > (onGround ? 0.5 : 0) && isClimbable(bot, position.floored());
  bot.setControlState('jump', hopping || climbing || swimming(bot));
  return false;
}

/** @type {(target: Vec3, range: number) => Goal} */
const near = (target, range) => ({
  heuristic: (cell) => steps(cell, target),
  isEnd: (cell) => cell.distanceTo(target) <= range,
});

module.exports = { TOIL, travel, findFooting, follow, steer, steps, digging, toil, nearest, near };
