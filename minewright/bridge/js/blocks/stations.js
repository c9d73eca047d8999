// Blocks that are used where they stand, such as a crafting table.

const { press } = require('./build');
const { dig, mayClear, uncover } = require('./dig');
const { placeAt, remember } = require('../perception/places');
const { allows } = require('../manners/protection');
const { findBlocks } = require('../perception/search');
const { confirmed } = require('../runtime/context');
const { SIDES, UP, isSolid, nameAt } = require('../perception/terrain');
const { near, travel } = require('../movement/walk');

const STATION = /^(crafting_table|furnace|blast_furnace|smoker)$/;
const RANGE = 24;
/** A fight or a hunt can lead the bot well away from what it has just put down. */
const OWN_RANGE = 64;
/** @type {Record<string, Vec3>} */
const CLOCKWISE = { north: SIDES[0], south: SIDES[1], east: SIDES[2], west: SIDES[3] };

/** @type {(ctx: Context, name: string) => Vec3[]} such blocks nearby, nearest first */
function standing({ bot, placed }, name) {
  const accept = (/** @type {Vec3} */ cell) => allows(bot, 'use', cell);
  const close = findBlocks(bot, [name], { radius: RANGE, count: 8, accept });
  return close.length
    ? close
    : findBlocks(bot, [name], {
        radius: OWN_RANGE,
        accept: (cell) => placed.has(String(cell)) && accept(cell),
      });
}

/**
 * Goes to the station and opens it. mineflayer would wait 20 s for a window that never comes (mineflayer#3399),
 * so this clicks again, from closer.
 * @param {Context} ctx
 * @param {string} name
 * @param {Vec3} [chosen] by default the nearest
 */
async function open(ctx, name, chosen) {
  const { bot } = ctx;
  for (const range of [3, 1.5, 1.5]) {
    const cell = chosen ?? standing(ctx, name)[0];
    if (!cell) throw new Error(`this needs a ${name} nearby; call place('${name}') first`);
    if (!(await travel(ctx, near(cell, range))) || !(await uncover(ctx, cell))) continue;
    if (nameAt(bot, cell) !== name) continue;
    if (name === 'chest') await freeLid(ctx, cell);
    let opened = false;
    const onOpen = () => {
      opened = true;
    };
    bot.clearControlStates();
    bot.once('windowOpen', onOpen);
    await press(ctx, cell);
    await confirmed(ctx, () => opened, 2000).finally(() => bot.off('windowOpen', onOpen));
    const window = bot.currentWindow;
    if (!opened || !window) continue;
    if (name === 'chest') bot.once('windowClose', () => noteContents(ctx, cell, window));
    return { window, cell };
  }
  throw new Error(`could not reach and open the ${name} nearby; place another`);
}

/** A chest does not open under a solid block, nor a double one with either half covered. */
async function freeLid(/** @type {Context} */ ctx, /** @type {Vec3} */ cell) {
  const { bot } = ctx;
  const halves = [cell, ...SIDES.map((side) => cell.plus(side))].filter(
    (half) => nameAt(bot, half) === 'chest',
  );
  for (const lid of halves.map((half) => half.plus(UP))) {
    if (isSolid(bot, lid) && !bot.blockAt(lid)?.transparent && mayClear(bot, lid)) await dig(ctx, lid);
  }
}

/** @type {(ctx: Context, cell: Vec3, window: import('prismarine-windows').Window) => void} */
function noteContents({ bot, placed }, cell, window) {
  /** @type {Record<string, number>} */
  const contents = {};
  for (const { name, count } of window.containerItems()) contents[name] = (contents[name] ?? 0) + count;
  remember(bot, { kind: 'chest', name: 'chest', position: cell, contents, own: placed.has(String(cell)) });
  // Both halves of a double chest open the same window, and its contents must count once.
  const { type, facing } = bot.blockAt(cell)?.getProperties() ?? {};
  const side = CLOCKWISE[String(facing)]?.scaled(type === 'left' ? 1 : -1);
  const twin = side && type !== 'single' && placeAt(bot, cell.plus(side));
  if (twin) remember(bot, { ...twin, contents: {} });
}

module.exports = { STATION, standing, open };
