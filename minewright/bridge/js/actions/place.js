const { support } = require('../blocks/build');
const { dig, mayClear } = require('../blocks/dig');
const { STATION } = require('../blocks/furniture');
const { isMateUsing, standing, takeStation } = require('../blocks/stations');
const { construct } = require('../building/builder');
const { clicksFor } = require('../building/clicks');
const { planOf } = require('../building/plan');
const { differences, stateOf, wantsMore, withChosen } = require('../building/states');
const { lay, occupied } = require('../building/work');
const { claim, stationKey } = require('../crew/claims');
const { stepApart } = require('../crew/spreading');
const { have } = require('../inventory/inventory');
const { allows, requireAllowed } = require('../manners/protection');
const { makeLand } = require('../movement/journey');
const { near, steer, travel } = require('../movement/walk');
const { hasSeen } = require('../perception/sight');
const {
  COMPASS,
  DOWN,
  FALLS,
  FREE,
  SIDES,
  UP,
  feet,
  isSolid,
  nameAt,
  obstacle,
} = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { Lack } = require('../runtime/lack');

/** @typedef {import('../building/states').State} State */

const CAVE_GROWTH = /^(glow_lichen|sculk_vein|hanging_roots|cave_vines(_plant)?|vine|(brown|red)_mushroom)$/;
const NEEDS_HEADROOM = /(_bed|chest)$/;
const TRIES = 3;
/** How many steps it goes to find a better place for a block. */
const DETOUR = 32;
/** These work in water and with nothing under them. */
const HANGS = /^(crafting_table|furnace|blast_furnace|smoker|chest)$/;

/** @type {(ctx: Context, state: State, position?: Vec3) => Promise<Vec3>} */
async function place(ctx, state, position) {
  const { bot } = ctx;
  const { item = state.name } = state;
  if (state.flaw) throw new Error(state.flaw);
  const isHeld = have(ctx, item) > 0;
  const there = position && (!isHeld || hasSeen(bot, position)) && bot.blockAt(position);
  // A skill that is resumed has placed it already.
  if (there && differences(state, there)?.length === 0) return position;
  if (isHeld) return position ? placeAt(ctx, state, position) : placeBeside(ctx, state);
  const station = !position && STATION.test(item) && (await takeStation(ctx, item, 'skill'));
  if (station) return station;
  throw new Lack(`the bot holds no ${item}; get one first`);
}

/** @type {(ctx: Context, state: State, cell: Vec3) => Promise<Vec3>} */
async function placeAt(ctx, state, cell) {
  const { bot } = ctx;
  requireAllowed(bot, 'build', cell);
  // Only what is loaded can be seen to be empty.
  if (!bot.world.getColumnAt(cell))
    await travel({ ...ctx, keep: { ...ctx.keep, [state.name]: Infinity } }, near(cell, DETOUR));
  const plan = planOf(bot, [{ cell, state }]);
  for (const part of plan.values()) {
    const there = bot.blockAt(part.cell);
    if (!there) throw new Error(`found no way to ${cell}; choose a place in the open`);
    if (isFree(bot, part.cell) || there.name === 'water' || wantsMore(state, there)) continue;
    if (differences(part.state, there)?.length === 0) continue;
    const name = hasSeen(bot, part.cell) ? there.name : 'a block';
    throw new Error(`${name} is at ${part.cell}; dig it first, or choose an empty place`);
  }
  if (STATION.test(state.name)) claim(stationKey(cell), 'skill');
  await construct(ctx, plan, { whole: false });
  return cell;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isFree = (bot, cell) => FREE.test(nameAt(bot, cell));

/** @type {(ctx: Context, state: State) => Promise<Vec3>} in a free cell or a niche dug for it, here or a few steps on */
async function placeBeside(ctx, state) {
  const { bot } = ctx;
  const { item = state.name } = state;
  const partsAt = (/** @type {Vec3} */ cell) => [...planOf(bot, [{ cell, state }]).values()];
  const isSmothered = (/** @type {Vec3} */ cell) =>
    item.endsWith('_bed') && partsAt(cell).some((part) => isSolid(bot, part.cell.plus(UP)));
  const hasRoom = (/** @type {Vec3} */ cell) =>
    !isSmothered(cell) &&
    partsAt(cell)
      .slice(1)
      .every((part) => isFree(bot, part.cell) && part.cell.xzDistanceTo(feet(bot)) > 0);
  const thrifty = { ...ctx, keep: { ...ctx.keep, [item]: Infinity } };
  const onLand = (/** @type {Vec3} */ cell) =>
    isSolid(bot, cell.plus(DOWN)) &&
    !isLiquid(bot, cell) &&
    [cell, ...SIDES.map((side) => cell.plus(side))].every((beside) => allows(bot, 'build', beside));
  /** @type {Set<string>} */
  const tried = new Set();
  const isSite = (/** @type {Vec3} */ cell) =>
    !tried.has(String(cell)) &&
    !NEEDS_HEADROOM.test(nameAt(bot, cell.plus(DOWN))) &&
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
        hasRoom(cell) &&
        allows(bot, 'build', cell),
    );
    usable.sort((a, b) => Number(isFree(bot, b)) - Number(isFree(bot, a)));
    for (const cell of usable.slice(0, TRIES)) if (await fill(ctx, partsAt(cell))) return cell;
    for (const side of SIDES) tried.add(String(feet(bot).plus(side)));
  }

  // Or a mate would get it when it is dug up again.
  if (STATION.test(item)) await stepApart({ ...ctx, onFoot: true }, (a, b) => a.distanceTo(b));
  const ashore = () => travel(thrifty, { heuristic: () => 0, isEnd: onLand });
  if (!(await ashore()) && (await makeLand(thrifty))) await ashore();
  let placed = await tryAround(isSite);
  for (let moves = 0; !placed && moves < TRIES; moves++) {
    if (!(await travel(thrifty, { heuristic: () => 0, isEnd: isBetter, detour: DETOUR }))) break;
    placed = await tryAround(isSite);
  }
  // Gravel that falls into a niche is dug too, which takes a while.
  placed ??= await tryAround((cell) => isSolid(bot, cell.plus(DOWN)) && isNiche(bot, cell));
  if (item.endsWith('_bed')) placed ??= await bedInAlcove(ctx, state);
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

/** @type {(ctx: Context, state: State) => Promise<Vec3 | undefined>} two deep, and two high or it could not be slept in */
async function bedInAlcove(ctx, state) {
  const { bot } = ctx;
  const isClearable = (/** @type {Vec3} */ cell) =>
    (isFree(bot, cell) || isNiche(bot, cell)) && allows(bot, 'build', cell);
  /** @param {Vec3} cell */
  async function hollow(cell) {
    const [floor, top] = [cell.plus(DOWN), cell.plus(UP)];
    if (!isSolid(bot, floor) || !isClearable(cell) || !isClearable(top)) return false;
    await dig(ctx, top);
    await dig(ctx, cell);
    return true;
  }
  for (const [facing, way] of Object.entries(COMPASS)) {
    if (facing !== (state.chosen.facing ?? facing)) continue;
    const cell = feet(bot).plus(way);
    if (!(await hollow(cell)) || !(await hollow(cell.plus(way)))) continue;
    const parts = planOf(bot, [{ cell, state: withChosen(state, { facing }) }]);
    if (await fill(ctx, [...parts.values()])) return cell;
  }
}

/** @type {(ctx: Context, parts: import('../building/plan').Wanted[]) => Promise<boolean>} from where the bot stands */
async function fill(ctx, parts) {
  if (STATION.test(parts[0].state.name) && !claim(stationKey(parts[0].cell), 'skill')) return false;
  // Grass too, as not every item replaces it.
  for (const { cell } of parts) await dig(ctx, cell);
  const [click] = clicksFor(ctx.bot, parts[0].cell, parts[0].state);
  return Boolean(click) && lay(ctx, parts[0], click);
}

/** @type {(ctx: Context, station: string) => Promise<void>} puts down one that it holds, if the only one nearby is a mate's */
async function placeOwn(ctx, station) {
  if (have(ctx, station) && isMateUsing(ctx, station) && !standing(ctx, station).length)
    await placeBeside(ctx, stateOf(ctx.bot.registry, station, {}));
}

/** @type {(ctx: Context, state: State, position?: Vec3) => number} */
const seconds = ({ bot }, _state, position) => 120 + 5 * (position?.distanceTo(feet(bot)) ?? 0);

module.exports = { place, placeOwn, seconds };
