// Bots that start on one spot and do the same thing would do it in the same place. Each has its own way to go.

const { Vec3 } = require('vec3');
const { steps, travel } = require('../movement/walk');
const { DOWN, centre, feet, isSolid } = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { hasMates, matesAround, placeInCrew } = require('./mates');

/** At this distance neither picks up what the other digs. */
const APART = 4;
/** How many steps it is worth going. */
const DETOUR = 60;
const [WIDEST_ANGLE, GENTLE_TURN] = [Math.PI / 3, Math.PI / 8];

/** @type {(ctx: Context, gap: (a: Vec3, b: Vec3) => number) => Promise<void>} as far as it can */
async function stepApart(ctx, gap) {
  const { bot } = ctx;
  const others = matesAround(bot).map(({ position }) => position.clone());
  const isApart = (/** @type {Vec3} */ cell) => others.every((other) => gap(centre(cell), other) >= APART);
  if (isApart(feet(bot))) return;
  const { rank, size } = placeInCrew(bot);
  const heading = (2 * Math.PI * rank) / size;
  const aim = feet(bot).plus(new Vec3(Math.cos(heading), 0, Math.sin(heading)).scaled(APART + 1));
  await travel(ctx, {
    heuristic: (cell) => steps(cell, aim),
    isEnd: (cell) => isApart(cell) && isSolid(bot, cell.plus(DOWN)) && !isLiquid(bot, cell),
    detour: DETOUR,
  });
}

/** @type {(bot: Bot) => number} the bot's angle in a fan of at most a half circle. Alone, it is 0 */
function angleInFan(bot) {
  const { rank, size } = placeInCrew(bot);
  return (rank - (size - 1) / 2) * Math.min(WIDEST_ANGLE, Math.PI / (size - 1));
}

/** @type {(heading: number) => number} turned a little toward the fan's middle, so that mates go on side by side */
function fallingInLine(heading) {
  const off = Math.atan2(Math.sin(heading), Math.cos(heading));
  return hasMates() ? heading - Math.max(-GENTLE_TURN, Math.min(GENTLE_TURN, off)) : heading;
}

module.exports = { stepApart, angleInFan, fallingInLine };
