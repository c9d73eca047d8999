const { Vec3 } = require('vec3');
const { feet, isSolid, DOWN, UP } = require('../perception/terrain');
const { isOverrun } = require('../combat/haunts');
const { ownBoat } = require('../movement/boarding');
const { isClear } = require('../movement/footwork');
const { across, isFar, overland, returnTo } = require('../movement/journey');
const { quarrying } = require('../movement/rubble');
const { near, nearest, travel } = require('../movement/walk');
const { inOverworld } = require('../perception/dimension');
const { placeAt } = require('../perception/places');
const { leaveLevel } = require('./tunnel');

/** @typedef {Vec3 | { x: number, z: number }} Destination a cell, or a column at any height */

/** From the middle of an end portal, this is on its frame or just outside. */
const BY_THE_RING = 3.5;
/** A column may hold lava, a chest or bedrock. */
const BY_THE_COLUMN = 2;

/** @type {(ctx: Context, position: Destination) => Promise<void>} */
async function goTo(given, position) {
  const [{ bot }, ctx] = [given, quarrying(given)];
  leaveLevel(bot);
  if (await ('y' in position ? toCell(ctx, position) : toColumn(ctx, position))) return;
  const where = 'y' in position ? position : `x=${position.x}, z=${position.z}`;
  const cure = inOverworld(bot) ? 'choose a place on the ground' : 'a pickaxe and blocks to bridge with help';
  throw new Error(`found no way to ${where}, and stopped at ${feet(bot)}; ${cure}`);
}

/** @type {(ctx: Context, cell: Vec3) => Promise<boolean>} */
async function toCell(ctx, position) {
  const { bot } = ctx;
  if (inOverworld(bot) && isOverrun(position))
    throw new Error(`monsters keep driving the bot from ${position}; go elsewhere for a few minutes`);
  if (isFar(bot, position) || ownBoat(bot)) await returnTo(ctx, position);
  const canStand =
    isSolid(bot, position.plus(DOWN)) && [position, position.plus(UP)].every((cell) => isClear(bot, cell));
  const isRing = /^end_portal/.test(placeAt(bot, position)?.name ?? '');
  const range = isRing ? BY_THE_RING : canStand ? 0 : 1.5;
  return travel(ctx, { ...near(position, range), ...nearest(bot, [position]), brisk: true });
}

/** @type {(ctx: Context, column: { x: number, z: number }) => Promise<boolean>} */
async function toColumn(ctx, { x, z }) {
  const { bot } = ctx;
  const aim = new Vec3(x, feet(bot).y, z);
  if ((isFar(bot, aim) || ownBoat(bot)) && !(await overland(ctx, aim))) return false;
  /** @type {(range: number) => import('../movement/route').Goal} */
  const within = (range) => ({
    heuristic: across(bot, aim),
    isEnd: (cell) => cell.xzDistanceTo(aim) <= range,
    brisk: true,
  });
  return (await travel(ctx, within(0))) || travel(ctx, within(BY_THE_COLUMN));
}

/** @type {(ctx: Context, position: Destination) => number} */
function seconds({ bot }, position) {
  const here = feet(bot);
  const distance = here.distanceTo(new Vec3(position.x, 'y' in position ? position.y : here.y, position.z));
  return (inOverworld(bot) ? 60 : 240) + 5 * distance;
}

module.exports = { goTo, seconds };
