// Getting through doors, gates and hatches, which the pathfinder would dig round (mineflayer-pathfinder#300).

const { press } = require('../blocks/build');
const { isHatch } = require('./climbing');
const { confirmed } = require('../runtime/context');
const { DOOR, REACH, UP, centre, eyes, feet, nameAt } = require('../perception/terrain');
const { local } = require('../perception/dimension');

/** @type {Map<string, Vec3>} the doors that the bot has opened and not yet shut */
const ajar = local(new Map());

/** @type {(bot: Bot, door: Vec3) => boolean} */
const isOpen = (bot, door) => String(bot.blockAt(door)?.getProperties().open) === 'true';

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isDoorway = (bot, cell) => DOOR.test(nameAt(bot, cell));

/**
 * Swings any door that bars the step to the next cell. An open door bars a turn as a shut one bars the way ahead.
 * @param {Context} ctx
 * @param {Vec3} next
 * @returns {Promise<boolean>} whether the way is clear of doors
 */
async function openWay(ctx, next) {
  const { bot } = ctx;
  const here = feet(bot);
  for (const hatch of [next, next.plus(UP), ...(next.y < here.y ? [here] : [])]) {
    if (!isHatch(bot, hatch) || isOpen(bot, hatch)) continue;
    ajar.set(String(hatch), hatch);
    await press(ctx, hatch);
    if (!(await confirmed(ctx, () => isOpen(bot, hatch), 2000))) return false;
  }
  for (const door of [here, next].filter((cell) => isDoorway(bot, cell))) {
    // The line between the two cells' middles, measured from the door's corner as its shapes are.
    const ends = [here, next].map((cell) => centre(cell).minus(door));
    const [low, high] = [ends[0].min(ends[1]), ends[0].max(ends[1])];
    const bars = () =>
      bot
        .blockAt(door)
        ?.shapes.some(([x0, , z0, x1, , z1]) => x0 < high.x && x1 > low.x && z0 < high.z && z1 > low.z);
    if (!bars()) continue;
    if (!isOpen(bot, door)) ajar.set(String(door), door);
    await press(ctx, door);
    if (!(await confirmed(ctx, () => !bars(), 2000))) return false;
  }
  return true;
}

/** Or monsters would get in, and animals out. */
async function shutBehind(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  for (const [key, door] of ajar) {
    const distance = door.distanceTo(feet(bot));
    if (distance < 1 || (distance < 2 && door.xzDistanceTo(feet(bot)) === 0)) continue;
    ajar.delete(key);
    if (centre(door).distanceTo(eyes(bot)) > REACH || !isOpen(bot, door)) continue;
    await press(ctx, door);
    await confirmed(ctx, () => !isOpen(bot, door), 2000);
  }
}

module.exports = { isDoorway, openWay, shutBehind };
