const digging = require('../dig');
const { requireAllowed } = require('../protection');
const { findEntities } = require('../search');
const { hasSeen } = require('../sight');
const { takeStance, walkUp } = require('../stance');
const { confirmed, ticks } = require('../task');
const { AIR, UP, centre, feet, nameAt } = require('../terrain');
const { requireTool } = require('../tools');

/**
 * @typedef {import('../task').Task} Task
 * @typedef {import('vec3').Vec3} Vec3
 */

const SETTLING_TICKS = 10;

/** @type {(task: Task, position: Vec3) => Promise<void>} */
async function dig(task, position) {
  const { bot } = task;
  const isDone = () => bot.world.getColumnAt(position) && AIR.test(nameAt(bot, position));
  if (hasSeen(bot, position) && isDone()) return;
  if (!(await takeStance(task, position, { accept: (from) => !from.equals(position.plus(UP)) })))
    throw new Error(`found no way to ${position}`);
  if (isDone()) return;
  const name = nameAt(bot, position);
  requireTool(bot, name, { anyDrop: true });
  requireAllowed(bot, 'dig', position);
  if (digging.isDeadly(bot, position)) throw new Error(`the ${name} at ${position} is not safe to dig`);
  await digging.dig(task, position, true);
  await ticks(task, SETTLING_TICKS);
  // On foot only, since no other block is to be dug for the sake of a drop.
  for (const drop of findEntities(bot, 2, centre(position)).filter(({ name }) => name === 'item')) {
    const accept = (/** @type {Vec3} */ from) => centre(from).xzDistanceTo(drop.position) < 1.2;
    if (await walkUp(task, position, { accept })) await confirmed(task, () => !drop.isValid, 1000);
  }
}

/** @type {(task: Task, position: Vec3) => number} */
const seconds = ({ bot }, position) => 120 + 5 * position.distanceTo(feet(bot));

module.exports = { dig, seconds };
