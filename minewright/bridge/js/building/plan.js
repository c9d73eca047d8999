// From a list of blocks to what each cell should hold: doors and beds get both halves, and a way to face.

const { COMPASS, DOWN, FREE, UP, feet, isSolid, keyOf, nameAt } = require('../perception/terrain');
const { isAir, withChosen } = require('./states');

/**
 * @typedef {import('./states').State} State
 * @typedef {{ cell: Vec3, state: State }} Wanted
 * @typedef {Map<number, Wanted>} Plan by `keyOf` the cell
 */

const TALL = /_door$|^(sunflower|lilac|rose_bush|peony|tall_grass|large_fern|pitcher_plant|small_dripleaf)$/;
const IN_A_WALL = /_(door|fence_gate)$/;
const HEADINGS = Object.keys(COMPASS);

/** @param {State} state */
const isBed = ({ name }) => name.endsWith('_bed');

/** @type {(state: State) => boolean} it comes with the first half, and takes no item */
const isSecond = ({ chosen }) => chosen.half === 'upper' || chosen.part === 'head';

/** @type {(wanted: Wanted) => Wanted | undefined} of a door, a bed or a tall plant */
function otherHalf({ cell, state }) {
  const second = isSecond(state);
  if (TALL.test(state.name))
    return {
      cell: cell.plus(second ? DOWN : UP),
      state: withChosen(state, { half: second ? 'lower' : 'upper' }),
    };
  const way = isBed(state) && COMPASS[state.chosen.facing];
  if (way)
    return {
      cell: cell.plus(way.scaled(second ? -1 : 1)),
      state: withChosen(state, { part: second ? 'foot' : 'head' }),
    };
}

/** @type {(bot: Bot, list: Wanted[]) => Plan} a later entry for a cell wins */
function planOf(bot, list) {
  /** @type {Plan} */
  const plan = new Map(list.map((wanted) => [keyOf(wanted.cell), wanted]));
  const middle =
    list.length > 1
      ? list.reduce((sum, { cell }) => sum.add(cell), UP.scaled(0)).scaled(1 / list.length)
      : undefined;
  const paired = [...plan.values()].filter(
    ({ state }) => TALL.test(state.name) || isBed(state) || IN_A_WALL.test(state.name),
  );
  paired.sort((a, b) => Number(isSecond(a.state)) - Number(isSecond(b.state)) || a.cell.y - b.cell.y);
  for (const wanted of paired) {
    // It was listed too, and has become the other half of an earlier one.
    if (plan.get(keyOf(wanted.cell)) !== wanted) continue;
    const { cell } = wanted;
    const ahead = middle?.minus(cell) ?? cell.minus(feet(bot));
    const half = { cell, state: completed(bot, plan, wanted, ahead) };
    const other = otherHalf(half);
    if (other && isSecond(half.state) && plan.has(keyOf(other.cell))) plan.delete(keyOf(cell));
    else for (const part of other ? [half, other] : [half]) plan.set(keyOf(part.cell), part);
  }
  return plan;
}

/** @type {(bot: Bot, plan: Plan, wanted: Wanted, ahead: Vec3) => State} with the half and facing that were left out */
function completed(bot, plan, { cell, state }, ahead) {
  const { name, chosen } = state;
  const planned = (/** @type {Vec3} */ place) => plan.get(keyOf(place))?.state;
  function isWall(/** @type {Vec3} */ place) {
    const there = planned(place);
    return there ? bot.registry.blocksByName[there.name].boundingBox === 'block' : isSolid(bot, place);
  }
  /** @type {(way: Vec3) => number} a door or gate stands across the way through its wall */
  const across = (way) => -[cell.plus(way), cell.minus(way)].filter(isWall).length;
  /** @type {(way: Vec3) => number} */
  function roomForBed(way) {
    const other = cell.plus(way.scaled(isSecond(state) ? -1 : 1));
    const there = planned(other);
    if (there?.name === name && !there.chosen.facing) return 4;
    const isFree = there ? isAir(there) : FREE.test(nameAt(bot, other));
    return isFree ? 2 + Number(isWall(other.plus(DOWN))) : 0;
  }
  function bestFacing() {
    const standing = bot.blockAt(cell, false);
    if (standing?.name === name) return String(standing.getProperties().facing);
    const merit = isBed(state) ? roomForBed : across;
    return HEADINGS.toSorted(
      (a, b) => merit(COMPASS[b]) - merit(COMPASS[a]) || COMPASS[b].dot(ahead) - COMPASS[a].dot(ahead),
    )[0];
  }
  return withChosen(state, {
    ...(TALL.test(name) && { half: chosen.half ?? 'lower' }),
    ...(isBed(state) && { part: chosen.part ?? 'foot' }),
    ...((isBed(state) || IN_A_WALL.test(name)) && { facing: chosen.facing ?? bestFacing() }),
  });
}

module.exports = { IN_A_WALL, planOf, otherHalf, isSecond };
