// All placing of blocks, and which of them may be spent on scaffolding.

const { noteScaffolding } = require('../perception/deeds');
const { allows, requireAllowed } = require('../manners/protection');
const { hold, holdings } = require('../inventory/inventory');
const { eachTick, confirmed } = require('../runtime/context');
const { FURNITURE } = require('./furniture');
const { DOWN, FACES, UP, centre, isSolid, nameAt } = require('../perception/terrain');

/** @typedef {{ _genericPlace(on: unknown, face: Vec3, options: object): Promise<unknown> }} Placer */

/** Cheapest first. */
const SCAFFOLDING = [
  'dirt',
  'netherrack',
  'andesite',
  'diorite',
  'granite',
  'tuff',
  'cobbled_deepslate',
  'cobblestone',
];
const OPENS = /door|gate|button|lever|stonecutter|loom|grindstone|note_block|sign/;

/** The blocks that the plan can spare, with how many of each. */
function scaffolding(/** @type {Context} */ { bot, keep }) {
  const held = holdings(bot);
  const spare = SCAFFOLDING.map((item) => ({ item, count: (held[item] ?? 0) - (keep[item] ?? 0) }));
  return spare.filter(({ count }) => count > 0);
}

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} a neighbour to place against */
const support = (bot, cell) =>
  FACES.map((face) => cell.plus(face)).find((neighbour) => {
    // A click on one of these would open it.
    const name = nameAt(bot, neighbour);
    return isSolid(bot, neighbour) && !FURNITURE.test(name) && !OPENS.test(name);
  });

/** @type {(bot: Bot, on: Vec3, face: Vec3) => void} sends the click at once */
function click(bot, on, face) {
  const placer = /** @type {Placer} */ (/** @type {unknown} */ (bot));
  placer._genericPlace(bot.blockAt(on), face, { forceLook: 'ignore', swingArm: 'right' });
}

/** @type {(ctx: Context, item: string, cell: Vec3) => Promise<boolean>} whether the server placed it */
async function put(ctx, item, cell) {
  const { bot } = ctx;
  const on = support(bot, cell);
  if (!on || !allows(bot, 'build', cell)) return false;
  await hold(ctx, item);
  await bot.lookAt(centre(cell).plus(centre(on)).scaled(0.5), true);
  const [was, held] = [nameAt(bot, cell), holdings(bot)[item]];
  click(bot, on, cell.minus(on));
  const placed = await confirmed(ctx, () => nameAt(bot, cell) !== was, 2000);
  if (placed) noteScaffolding(ctx, cell);
  if (placed) await confirmed(ctx, () => holdings(bot)[item] !== held, 1000);
  return placed;
}

/** @type {(ctx: Context, item: string, cell: Vec3) => Promise<boolean>} jumps, and fills the cell it stood in */
async function putUnderfoot(ctx, item, cell) {
  const { bot } = ctx;
  if (!support(bot, cell)?.equals(cell.plus(DOWN)) || !allows(bot, 'build', cell)) return false;
  await hold(ctx, item);
  await bot.look(bot.entity.yaw, -Math.PI / 2, true);
  const was = bot.world.getBlockStateId(cell);
  let [clearFor, answered] = [0, false];
  /** @type {import('mineflayer').BotEvents['blockUpdate']} */
  const watch = (_, now) => {
    answered ||= Boolean(now?.position.equals(cell));
  };
  bot.setControlState('jump', true);
  try {
    await eachTick(ctx, (tick) => {
      // The server hears of this tick's height only after it, so the feet must have been clear a tick ago.
      clearFor = bot.entity.position.y >= cell.y + 1 ? clearFor + 1 : 0;
      if (clearFor === 2) {
        click(bot, cell.plus(DOWN), UP);
        // As the game's own client does, or the bot would fall back in before the answer came.
        bot.world.setBlockStateId(cell, bot.registry.blocksByName[item].defaultState);
        bot.on('blockUpdate', watch);
      }
      if (clearFor < 2 && tick < 30) return false;
      bot.setControlState('jump', false);
      return true;
    });
    if (clearFor === 2 && !(await confirmed(ctx, () => answered))) bot.world.setBlockStateId(cell, was);
    if (isSolid(bot, cell)) noteScaffolding(ctx, cell);
    return isSolid(bot, cell);
  } finally {
    bot.off('blockUpdate', watch);
  }
}

/** @type {(ctx: Context, cell: Vec3) => Promise<void>} a right click on a block's top, with whatever is in hand */
async function press({ bot }, cell) {
  requireAllowed(bot, 'use', cell);
  const block = bot.blockAt(cell);
  // mineflayer turns there slowly first, unless the bot faces it already.
  await bot.lookAt(centre(cell), true);
  if (block) bot.activateBlock(block);
}

module.exports = { scaffolding, support, put, putUnderfoot, press };
