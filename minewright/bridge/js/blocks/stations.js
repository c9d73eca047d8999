// Blocks that are used where they stand, such as a crafting table.

const { press } = require('./build');
const { dig, mayClear, uncover } = require('./dig');
const { STATION } = require('./furniture');
const { claim, holds, isMatesStation, stationKey } = require('../crew/claims');
const { hasMates } = require('../crew/mates');
const { contentsOf } = require('../inventory/windows');
const { placeAt, remember } = require('../perception/places');
const { allows } = require('../manners/protection');
const { findBlocks } = require('../perception/search');
const { inLine } = require('../perception/sight');
const { confirmed, ticks } = require('../runtime/context');
const { Lack } = require('../runtime/lack');
const { SIDES, UP, centre, isSolid, nameAt } = require('../perception/terrain');
const { near, travel } = require('../movement/walk');

const RANGE = 24;
/** A fight or a hunt can lead the bot well away from what it has just put down. */
const OWN_RANGE = 64;
/** Long enough for a mate to craft or to smelt one thing. */
const TURN_SECONDS = 20;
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

/** @type {(ctx: Context, name: string) => boolean} */
const isMateUsing = ({ bot }, name) =>
  hasMates() && findBlocks(bot, [name], { radius: RANGE, accept: isMatesStation }).length > 0;

/** @type {(cells: Vec3[]) => Vec3[]} */
const claimedAmong = (cells) => cells.filter((cell) => holds(stationKey(cell)));

/**
 * The one to use: any that the bot has claimed, or else the nearest. It waits a little for one that a mate has.
 * @type {(ctx: Context, name: string, term: import('../crew/claims').Term) => Promise<Vec3 | undefined>}
 */
async function takeStation(ctx, name, term) {
  for (let waited = 0; ; waited++) {
    const cells = standing(ctx, name);
    if (!STATION.test(name)) return cells[0];
    const cell = [...claimedAmong(cells), ...cells].find((one) => claim(stationKey(one), term));
    const isTaken = !cell && isMateUsing(ctx, name);
    if (cell || !(isTaken || waited)) return cell;
    if (!isTaken || waited === TURN_SECONDS)
      throw new Lack(`the only ${name} nearby is a mate's; get another and place it`);
    await ticks(ctx, 20);
  }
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
    const cell = chosen ?? (await takeStation(ctx, name, 'action'));
    if (!cell) throw new Error(`this needs a ${name} nearby; call place('${name}') first`);
    if (!(await travel(ctx, near(cell, range)))) continue;
    // What hides it may be the bot's own table or furnace.
    if (!(await uncover(ctx, cell)) && !(await travel(ctx, inViewOf(bot, cell)))) continue;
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

/** @type {(bot: Bot, station: Vec3) => import('../movement/route').Goal} */
const inViewOf = (bot, station) => ({
  ...near(station, 0),
  isEnd: (cell) => cell.distanceTo(station) <= 3 && inLine(bot, cell.offset(0.5, 1.62, 0.5), centre(station)),
});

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
  const contents = contentsOf(window);
  remember(bot, { kind: 'chest', name: 'chest', position: cell, contents, own: placed.has(String(cell)) });
  // Both halves of a double chest open the same window, and its contents must count once.
  const { type, facing } = bot.blockAt(cell)?.getProperties() ?? {};
  const side = CLOCKWISE[String(facing)]?.scaled(type === 'left' ? 1 : -1);
  const twin = side && type !== 'single' && placeAt(bot, cell.plus(side));
  if (twin) remember(bot, { ...twin, contents: {} });
}

module.exports = { standing, isMateUsing, claimedAmong, takeStation, inViewOf, open };
