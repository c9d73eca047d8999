// Where to throw a thing, so that the bot does not pick it up again.

const { dig, mayClear } = require('./dig');
const { ticks } = require('./task');
const { SIDES, UP, centre, eyes, feet, isSolid } = require('./terrain');
const { steer } = require('./walk');

/**
 * @typedef {import('./task').Task} Task
 * @typedef {import('mineflayer').Bot} Bot
 * @typedef {import('vec3').Vec3} Vec3
 */

/** The lines at eye level that are open, and one that could be dug open. Those behind the yaw come first. */
function lanes(/** @type {Bot} */ bot, yaw = bot.entity.yaw) {
  const behind = (/** @type {Vec3} */ { x, z }) => x * Math.sin(yaw) + z * Math.cos(yaw);
  const lines = SIDES.toSorted((a, b) => behind(b) - behind(a)).map((side) =>
    [1, 2].map((far) => feet(bot).plus(UP).plus(side.scaled(far))),
  );
  const solid = (/** @type {Vec3} */ cell) => isSolid(bot, cell);
  const open = lines.filter((line) => !line.some(solid));
  const slot = lines.find((line) => line.every((cell) => solid(cell) && mayClear(bot, cell)));
  return { lines, open, slot };
}

/** @param {Bot} bot */
function canThrow(bot) {
  const { open, slot } = lanes(bot);
  return open.length > 0 || Boolean(slot);
}

/**
 * Faces where a throw will not be picked up again: back along open ground or, between walls, into a slot that
 * it digs at eye level. That is out of reach from the tunnel, and from the shaft too.
 * @param {Task} task
 */
async function aimAway(task) {
  const { bot } = task;
  const { yaw } = bot.entity;
  await steer(task, [feet(bot)]);
  const { lines, open, slot } = lanes(bot, yaw);
  const line = (open.length < 3 && slot) || open[0] || lines[0];
  if (line === slot) for (const cell of line) await dig(task, cell);
  const { x, z } = centre(line[1]).minus(eyes(bot));
  await bot.look(Math.atan2(-x, -z), line === slot ? 0.15 : 0.5, true);
  // The server hears of the turn with the next tick.
  await ticks(task, 2);
}

module.exports = { aimAway, canThrow };
