const { spareRubble } = require('../blocks/build');
const { FURNITURE, dig } = require('../blocks/dig');
const { stopLeaks } = require('../blocks/leaks');
const { ascend, leaveLakeBed, withRubble } = require('../blocks/shaft');
const { digsRock } = require('../inventory/tools');
const { allows } = require('../manners/protection');
const { catchBreath } = require('../movement/breath');
const { restock } = require('../movement/rubble');
const { swimToSky } = require('../movement/surfacing');
const { isOpenSided, landAt } = require('../perception/outdoors');
const { SIDES, borders, feet, isSolid, nameAt, touchesLava } = require('../perception/terrain');
const { submerged } = require('../perception/water');
const { within } = require('../runtime/context');
const { travel } = require('../movement/walk');
const { leaveLevel } = require('./tunnel');
const { inNether } = require('../perception/dimension');

/** From this depth a route finds the whole way, and any ladder or stairs. */
const SHALLOW = 12;
/** How far above its feet the bot can dig, and how long water takes to fill a shaft that deep. */
const [REACH, FLOODING_TICKS] = [5, 60];
/** From under an underground lake, whose bed has to be tried in one place after another. */
const MAX_ESCAPES = 12;

/** @type {(ctx: Context) => Promise<void>} */
async function goUp(ctx) {
  const { bot } = ctx;
  leaveLevel(bot);
  // Up there is only a roof of bedrock.
  if (inNether(bot)) return;
  /** @type {Map<string, number>} as they were before the bot began to dig and build */
  const heights = new Map();
  const ground = (/** @type {Vec3} */ { x, z }) => {
    const height = heights.get(`${x},${z}`) ?? landAt(bot, x, z);
    heights.set(`${x},${z}`, height);
    return height;
  };
  /** The bottom of a shaft is under the open sky too, so the land on most sides must be low as well. */
  const depth = (/** @type {Vec3} */ cell) => {
    const around = SIDES.map((side) => ground(cell.plus(side.scaled(2)))).sort((a, b) => a - b);
    return Math.max(0, around[2] + 1 - cell.y - (ground(cell) < cell.y && around[0] < cell.y ? 2 : 0));
  };
  const isEnd = (/** @type {Vec3} */ cell) => depth(cell) === 0 || isOpenSided(bot, cell, ground);
  const climbing = withRubble(ctx);
  const climb = async () => {
    while (depth(feet(bot)) > SHALLOW && !isEnd(feet(bot))) if (!(await ascend(climbing))) break;
    return travel(climbing, { heuristic: (cell) => 8 * depth(cell), isEnd });
  };
  if (await climb()) return;
  // Under a river's bed every dig lets water in, so no route leads out.
  for (const wayOut of [swimToSky, breakThrough]) if ((await wayOut(ctx)) && (await climb())) return;
  // A pillar may have run out in the middle of a cavern.
  const isShort = digsRock(bot) && spareRubble(climbing) < SHALLOW;
  if (isShort && (await restock(climbing, 0)) && (await climb())) return;
  /** @type {Vec3[]} */
  const tried = [];
  for (let tries = 0; tries < MAX_ESCAPES; tries++) {
    if (!(await stopLeaks(climbing)) && !(await leaveLakeBed(climbing, tried))) break;
    if (await climb()) return;
  }
  throw new Error(`found no way up from y=${feet(bot).y}; a pickaxe or some dirt to build with would help`);
}

/**
 * Digs up through a thin roof with water over it, and swims.
 * @type {(ctx: Context) => Promise<boolean>} whether it tried
 */
async function breakThrough(ctx) {
  const { bot } = ctx;
  const column = Array.from({ length: SHALLOW }, (_, up) => feet(bot).offset(0, 2 + up, 0));
  const roof = column.filter((cell) => isSolid(bot, cell) && nameAt(bot, cell) !== 'ice');
  const isSafe = (/** @type {Vec3} */ cell) =>
    cell.y <= feet(bot).y + REACH &&
    !FURNITURE.test(nameAt(bot, cell)) &&
    !touchesLava(bot, cell) &&
    allows(bot, 'dig', cell);
  if (!roof.some((cell) => borders(bot, cell, /^water$/)) || !roof.every(isSafe)) return false;
  for (const cell of roof) await dig(ctx, cell);
  await within(ctx, FLOODING_TICKS, () => submerged(bot));
  await swimToSky(ctx);
  await catchBreath(ctx);
  return true;
}

module.exports = { goUp, seconds: () => 900 };
