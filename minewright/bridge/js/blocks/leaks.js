// Stopping the water that runs into a tunnel. No route begins in it: a swimmer cannot pillar, nor dig beside it.

const { put, scaffolding } = require('./build');
const { FACES, REACH, SIDES, UP, centre, eyes, feet, nameAt } = require('../perception/terrain');
const { inCurrent, isSource } = require('../perception/water');
const { within } = require('../runtime/context');

/** Water that comes in at more cells than this is a lake's edge or a wide fall. */
const MAX_LEAKS = 8;
/** Water sinks by one of its eight levels every five ticks. */
const DRAINING_TICKS = 100;

/** @type {(bot: Bot) => { stream: Vec3[], leaks: Vec3[] }} the current round the bot, and the sources and far falls that feed it */
function traceCurrent(bot) {
  const isWet = (/** @type {Vec3} */ cell) => nameAt(bot, cell) === 'water';
  const runsInReach = (/** @type {Vec3} */ cell) =>
    isWet(cell) && !isSource(bot, cell) && centre(cell).distanceTo(eyes(bot)) <= REACH;
  const stream = new Map([[String(feet(bot)), feet(bot)]]);
  /** @type {Map<string, Vec3>} */
  const found = new Map();
  for (const cell of stream.values()) {
    for (const next of FACES.map((face) => cell.plus(face)).filter(runsInReach))
      stream.set(String(next), next);
    const sources = [UP, ...SIDES].map((face) => cell.plus(face)).filter((next) => isSource(bot, next));
    const isFed = sources.length > 0 || (isWet(cell.plus(UP)) && !runsInReach(cell.plus(UP)));
    const isOwn = cell.xzDistanceTo(feet(bot)) === 0 && cell.y <= feet(bot).y + 1;
    for (const leak of isOwn ? sources : isFed ? [cell] : []) found.set(String(leak), leak);
  }
  return { stream: [...stream.values()], leaks: [...found.values()] };
}

/** @type {(ctx: Context) => Promise<boolean>} whether the bot was in a current, and is now on dry ground */
async function stopLeaks(ctx) {
  const { bot } = ctx;
  if (!inCurrent(bot)) return false;
  const { stream, leaks } = traceCurrent(bot);
  if (!leaks.length || leaks.length > MAX_LEAKS) return false;
  for (const cell of leaks) {
    const [spare] = scaffolding(ctx);
    if (spare) await put(ctx, spare.item, cell);
  }
  bot.clearControlStates();
  const isDry = () => bot.entity.onGround && !inCurrent(bot);
  // The last puddle too, as no route digs beside one.
  await within(ctx, DRAINING_TICKS, () => isDry() && stream.every((cell) => nameAt(bot, cell) !== 'water'));
  return isDry();
}

module.exports = { stopLeaks };
