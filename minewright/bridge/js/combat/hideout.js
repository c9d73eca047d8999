// A closed cell to hide in, made the quickest way: a hole with a lid in the open, two plugs in a tunnel.

const { put, scaffolding, spareRubble, support } = require('../blocks/build');
const { dig, mayClear } = require('../blocks/dig');
const { findWay } = require('../movement/footwork');
const { eachTick } = require('../runtime/context');
const { DOWN, FALLS, SIDES, UP, centre, feet, isSolid, nameAt } = require('../perception/terrain');
const { toolFor } = require('../inventory/tools');
const { steer } = require('../movement/walk');
const { isWater } = require('../perception/water');
const { enemies, inSight } = require('./threats');

const TICKS = { step: 5, fall: 12, block: 6, stop: 10 };
const MAX_TICKS = 160;
const TRIES = 3;
const MAKES_WAY = /^(\w*air|water|\w*grass|\w*fern|vine)$/;
const GIVES_SCAFFOLDING =
  /^(grass_block|dirt|podzol|mycelium|stone|deepslate|netherrack|andesite|diorite|granite|tuff)$/;

/** This hideout cannot be finished, though another might. */
class Unsound extends Error {}

/** Staying alive comes before the plan. */
const blocks = (/** @type {Context} */ ctx) => [...scaffolding(ctx), ...scaffolding({ ...ctx, keep: {} })];

/** @type {(bot: Bot, cell: Vec3, sides?: Vec3[]) => Vec3[]} what to fill, each after what bears it */
function gaps(bot, cell, sides = SIDES) {
  const walls = sides.flatMap((side) => [0, 1].map((y) => cell.plus(side).offset(0, y, 0)));
  const roof = cell.offset(0, 2, 0);
  const eaves =
    isSolid(bot, roof) || SIDES.some((side) => isSolid(bot, roof.plus(side))) ? [] : [roof.plus(SIDES[0])];
  return [...walls, ...eaves, roof].filter((gap) => !isSolid(bot, gap));
}

/** @type {(ctx: Context, top: Vec3, held: number) => { depth: number, ticks: number }} how deep to dig there */
function cheapestAt(ctx, top, held) {
  const { bot } = ctx;
  let best = { depth: 0, ticks: Infinity };
  let [digging, gained] = [0, 0];
  for (let depth = 0; depth <= 3 && !isWater(bot, top); depth++) {
    const cell = top.offset(0, -depth, 0);
    const block = depth ? bot.blockAt(cell) : null;
    if (!isSolid(bot, cell.plus(DOWN)) || (block && !mayClear(bot, cell))) break;
    if (block) {
      const tool = toolFor(bot, block)?.type ?? null;
      digging += block.digTime(tool, false, false, false) / 50 + TICKS.fall;
      if (GIVES_SCAFFOLDING.test(block.name) && block.canHarvest(tool)) gained++;
    }
    // At the full depth the lid goes where a block is now.
    const needed = gaps(bot, cell).length + (depth === 3 ? 1 : 0);
    const ticks = digging + TICKS.block * needed;
    const sound = depth > 0 || !FALLS.test(nameAt(bot, top.plus(UP).plus(UP)));
    if (sound && needed <= held + gained && ticks < Math.min(best.ticks, MAX_TICKS)) best = { depth, ticks };
  }
  return best;
}

/** @type {(ctx: Context) => { way: Vec3[], depth: number, ticks: number } | undefined} */
function planHideout(ctx) {
  const held = spareRubble({ ...ctx, keep: {} });
  /** @type {(cell: Vec3, steps: number) => number} */
  const price = (cell, steps) =>
    1 + Math.min(cheapestAt(ctx, cell, held).ticks, 2 * MAX_TICKS) + steps * TICKS.step;
  const { cells } = findWay(ctx.bot, price, { effort: 12 });
  const { depth, ticks } = cheapestAt(ctx, cells[cells.length - 1], held);
  return ticks < Infinity
    ? { way: cells, depth, ticks: TICKS.stop + ticks + (cells.length - 1) * TICKS.step }
    : undefined;
}

/** @type {(ctx: Context, plan: { way: Vec3[], depth: number }) => Promise<void>} */
async function hide(ctx, { way, depth }) {
  const { bot } = ctx;
  // Crouched at an edge, its own cell has no floor.
  const isBlocked = await steer(ctx, way.slice(way.length > 1 ? 1 : 0));
  // Walls where it stands are better than none.
  const floor = feet(bot).y - (isBlocked ? 0 : depth);
  for (let dug = 0; feet(bot).y > floor; dug++) {
    if (dug > depth) throw new Unsound('it was pushed from the hole');
    const below = feet(bot).plus(DOWN);
    await dig(ctx, below);
    await eachTick(ctx, (tick) => (bot.entity.onGround && feet(bot).y <= below.y) || tick > 15);
    if (feet(bot).y > below.y) await steer(ctx, [below]);
  }
  const cell = feet(bot);
  const foe = enemies(bot, Infinity).find((mob) => inSight(bot, mob))?.position ?? cell;
  const sides = SIDES.toSorted((a, b) => cell.plus(a).distanceTo(foe) - cell.plus(b).distanceTo(foe));
  for (let tries = 0; tries < TRIES && gaps(bot, cell).length; tries++) {
    // A blow or a current may have pushed it into the way of a wall.
    if (tries) await steer(ctx, [cell]);
    for (const gap of gaps(bot, cell, sides)) if (!isTaken(bot, gap)) await plug(ctx, gap);
  }
  if (gaps(bot, cell).length) throw new Unsound('a gap stayed open');
}

/** @type {(bot: Bot, cell: Vec3) => boolean} a server refuses a block there, and waiting to hear so takes a second or two */
const isTaken = (bot, cell) =>
  [bot.entity, ...enemies(bot, 0)].some(({ position, width, height }) => {
    const { x, y, z } = centre(cell)
      .minus(position.offset(0, height / 2, 0))
      .abs();
    return Math.max(x, z) < (1 + width) / 2 - 0.01 && y < (1 + height) / 2 - 0.01;
  });

/** @type {(ctx: Context, gap: Vec3) => Promise<boolean>} */
async function plug(ctx, gap) {
  const { bot } = ctx;
  // No block goes where a flower or a torch is.
  if (!MAKES_WAY.test(nameAt(bot, gap)) && mayClear(bot, gap)) await dig(ctx, gap);
  // The last block dug may not have been picked up yet.
  if (!blocks(ctx).length) await eachTick(ctx, (tick) => blocks(ctx).length > 0 || tick > 20);
  const [spare] = blocks(ctx);
  return Boolean(spare && support(bot, gap)) && put(ctx, spare.item, gap);
}

module.exports = { Unsound, planHideout, hide };
