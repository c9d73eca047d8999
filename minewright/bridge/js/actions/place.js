const { put, support } = require('../blocks/build');
const { noteBuilt } = require('../perception/deeds');
const { allows, requireAllowed } = require('../manners/protection');
const { dig, mayClear } = require('../blocks/dig');
const { have } = require('../inventory/inventory');
const { Lack } = require('../runtime/lack');
const { findEntities } = require('../perception/search');
const { hasSeen } = require('../perception/sight');
const { takeStance } = require('../movement/stance');
const { confirmed, ticks, within } = require('../runtime/context');
const { STATION, standing } = require('../blocks/stations');
const {
  DOOR,
  DOWN,
  FALLS,
  SIDES,
  UP,
  centre,
  feet,
  isSolid,
  nameAt,
  obstacle,
} = require('../perception/terrain');
const { steer, travel } = require('../movement/walk');
const { isLiquid } = require('../perception/water');
const { uninterrupted } = require('../inventory/windows');

const FREE =
  /^(air|cave_air|grass|\w+_grass|\w*fern|dead_bush|bush|snow|leaf_litter|pink_petals|cornflower|wildflowers|\w+_tulip|dandelion|poppy|allium|azure_bluet|blue_orchid|oxeye_daisy|lily_of_the_valley)$/;
const CAVE_GROWTH = /^(glow_lichen|sculk_vein|hanging_roots|cave_vines(_plant)?|vine|(brown|red)_mushroom)$/;
const TURNS = /_(bed|door|fence_gate)$/;
const PATIENCE_TICKS = 200;
const TRIES = 3;
/** How many steps it goes to find a better place for a block. */
const DETOUR = 32;
/** These work in water and with nothing under them. */
const HANGS = /^(crafting_table|furnace|blast_furnace|smoker|chest)$/;

/** @type {(ctx: Context, item: string, position?: Vec3) => Promise<Vec3>} */
async function place(ctx, item, position) {
  if (!have(ctx, item)) {
    // A skill that is resumed has placed it already.
    if (position && nameAt(ctx.bot, position) === item) return position;
    const [station] = !position && STATION.test(item) ? standing(ctx, item) : [];
    if (station) return station;
    throw new Lack(`the bot holds no ${item}; get one first`);
  }
  if (!(item in ctx.bot.registry.blocksByName))
    throw new Error(`${item} is not a block; seeds are sown with use('${item}', 'farmland')`);
  return position ? placeAt(ctx, item, position) : placeBeside(ctx, item);
}

/** @type {(ctx: Context, item: string, cell: Vec3) => Promise<Vec3>} */
async function placeAt(ctx, item, cell) {
  const { bot } = ctx;
  requireAllowed(bot, 'build', cell);
  if (hasSeen(bot, cell) && bot.world.getColumnAt(cell) && isPlaced(bot, item, cell)) return cell;
  // What it is building with is not spent on getting there.
  const thrifty = { ...ctx, keep: { ...ctx.keep, [item]: Infinity } };
  const walls = bot.registry.blocksByName[item].boundingBox === 'block' && !DOOR.test(item);
  const accept = (/** @type {Vec3} */ from) => suits(bot, item, from, cell);
  for (let tries = 0; tries < TRIES; tries++) {
    if (!(await takeStance(thrifty, cell, { walls, accept })))
      throw new Error(`found no way to ${cell}; choose a place in the open`);
    // A lagging server may have taken the last try after all.
    if (tries && nameAt(bot, cell) === item) noteBuilt(ctx, cell);
    if (isPlaced(bot, item, cell)) return cell;
    if (!support(bot, cell)) throw new Error(`nothing is next to ${cell} to place against; build up to it`);
    await within(ctx, PATIENCE_TICKS, () => !occupied(bot, cell));
    if (await fill(ctx, item, cell)) return cell;
  }
  throw new Error(`could not place ${item} at ${cell}; something may be in the way, so choose another place`);
}

/** @type {(bot: Bot, item: string, cell: Vec3) => boolean} whether it is there already. Throws if it has no room */
function isPlaced(bot, item, cell) {
  const there = nameAt(bot, cell);
  if (there.replace('wall_', '') === item) return true;
  for (const needed of item.endsWith('_door') ? [cell, cell.plus(UP)] : [cell]) {
    const name = hasSeen(bot, needed) ? nameAt(bot, needed) : 'a block';
    if (!isFree(bot, needed) && nameAt(bot, needed) !== 'water')
      throw new Error(`${name} is at ${needed}; dig it first, or choose an empty place`);
  }
  if (item.endsWith('_door') && !isSolid(bot, cell.plus(DOWN)))
    throw new Error(`a door needs a block under ${cell}`);
  if (item.endsWith('_bed') && !SIDES.some((side) => isFree(bot, cell.plus(side))))
    throw new Error(`a bed needs an empty cell beside ${cell} too`);
  return false;
}

/** @type {(from: Vec3, cell: Vec3) => Vec3 | undefined} the way that a player faces, which turns beds and doors */
function heading(from, cell) {
  const { x, z } = cell.minus(from);
  const ahead = (/** @type {Vec3} */ side) => side.x * x + side.z * z > Math.abs(side.x * z + side.z * x);
  return SIDES.find(ahead);
}

/** @type {(bot: Bot, item: string, from: Vec3, cell: Vec3) => boolean} whether it would lie right, placed from there */
function suits(bot, item, from, cell) {
  if (!TURNS.test(item)) return true;
  const facing = heading(from, cell);
  if (!facing) return false;
  if (item.endsWith('_bed')) return isFree(bot, cell.plus(facing));
  // A door or gate stands across the way through its wall.
  const walls = (/** @type {Vec3} */ side) =>
    [1, -1].filter((way) => isSolid(bot, cell.plus(side.scaled(way)))).length;
  return SIDES.every((side) => walls(facing) <= walls(side));
}

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isFree = (bot, cell) => FREE.test(nameAt(bot, cell));

/** @type {(ctx: Context, item: string) => Promise<Vec3>} in a free cell or a niche dug for it, here or a few steps on */
async function placeBeside(ctx, item) {
  const { bot } = ctx;
  const thrifty = { ...ctx, keep: { ...ctx.keep, [item]: Infinity } };
  const onLand = (/** @type {Vec3} */ cell) =>
    isSolid(bot, cell.plus(DOWN)) &&
    !isLiquid(bot, cell) &&
    [cell, ...SIDES.map((side) => cell.plus(side))].every((near) => allows(bot, 'build', near));
  /** @type {Set<string>} */
  const tried = new Set();
  const isSite = (/** @type {Vec3} */ cell) =>
    !tried.has(String(cell)) &&
    isSolid(bot, cell.plus(DOWN)) &&
    (isFree(bot, cell) || (isNiche(bot, cell) && !FALLS.test(nameAt(bot, cell.plus(UP)))));
  const isBetter = (/** @type {Vec3} */ cell) =>
    onLand(cell) && SIDES.some((side) => isSite(cell.plus(side)));

  /** @type {(accept: (cell: Vec3) => boolean) => Promise<Vec3 | undefined>} */
  async function tryAround(accept) {
    await steer(ctx, [feet(bot)]);
    const around = [1, 2].flatMap((far) =>
      [0, 1, -1].flatMap((y) => SIDES.map((side) => feet(bot).plus(side.scaled(far)).offset(0, y, 0))),
    );
    const usable = around.filter(
      (cell) =>
        accept(cell) &&
        !obstacle(bot, cell) &&
        !occupied(bot, cell) &&
        suits(bot, item, feet(bot), cell) &&
        allows(bot, 'build', cell),
    );
    usable.sort((a, b) => Number(isFree(bot, b)) - Number(isFree(bot, a)));
    for (const cell of usable.slice(0, TRIES)) if (await fill(ctx, item, cell)) return cell;
    for (const side of SIDES) tried.add(String(feet(bot).plus(side)));
  }

  await travel(thrifty, { heuristic: () => 0, isEnd: onLand });
  let placed = await tryAround(isSite);
  for (let moves = 0; !placed && moves < TRIES; moves++) {
    if (!(await travel(thrifty, { heuristic: () => 0, isEnd: isBetter, detour: DETOUR }))) break;
    placed = await tryAround(isSite);
  }
  // Gravel that falls into a niche is dug too, which takes a while.
  placed ??= await tryAround((cell) => isSolid(bot, cell.plus(DOWN)) && isNiche(bot, cell));
  // Last, since it may fall out of reach when it is picked up again.
  if (HANGS.test(item))
    placed ??= await tryAround(
      (cell) => (isFree(bot, cell) || nameAt(bot, cell) === 'water') && Boolean(support(bot, cell)),
    );
  if (placed) return placed;
  throw new Error(`could not place ${item} around ${feet(bot)}; go to open, level ground`);
}

/** @type {(bot: Bot, cell: Vec3) => boolean} whether it can be dug out */
const isNiche = (bot, cell) =>
  (isSolid(bot, cell) || CAVE_GROWTH.test(nameAt(bot, cell))) && !isLiquid(bot, cell) && mayClear(bot, cell);

/** A server refuses a block where a mob or a player is (mineflayer#2757). */
const occupied = (/** @type {Bot} */ bot, /** @type {Vec3} */ cell) =>
  findEntities(bot, 3, centre(cell)).some(({ name, position, width, height }) => {
    const { x, y, z } = position
      .offset(0, height / 2, 0)
      .minus(centre(cell))
      .abs();
    return name !== 'item' && Math.max(x, z) < (1 + width) / 2 && y < (1 + height) / 2;
  });

/** Grass is dug first, as not every item replaces it. */
async function fill(/** @type {Context} */ ctx, /** @type {string} */ item, /** @type {Vec3} */ cell) {
  const { bot } = ctx;
  const reach = item.endsWith('_bed') ? heading(feet(bot), cell) : item.endsWith('_door') ? UP : undefined;
  const cells = reach ? [cell, cell.plus(reach)] : [cell];
  for (const one of cells) if (one === cell || isFree(bot, one)) await dig(ctx, one);
  if (TURNS.test(item)) {
    await bot.lookAt(centre(cell), true);
    // The server hears where the bot looks only after the next tick.
    await ticks(ctx, 2);
  }
  // Stopped between the click and the answer, it would place a second one when called again.
  const placed = await put(uninterrupted(ctx), item, cell);
  if (!placed) return false;
  const block = nameAt(bot, cell);
  await confirmed(uninterrupted(ctx), () => cells.every((one) => nameAt(bot, one) === block), 1000);
  for (const one of cells) if (nameAt(bot, one) === block) noteBuilt(ctx, one);
  return true;
}

/** @type {(ctx: Context, item: string, position?: Vec3) => number} */
const seconds = ({ bot }, _item, position) => 120 + 5 * (position?.distanceTo(feet(bot)) ?? 0);

module.exports = { place, seconds };
