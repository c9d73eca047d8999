// What the owner has forbidden, by the game's names. It binds skills, routes and reflexes alike.

const vocabulary = require('../actions/vocabulary.json');
const { eyes, nameAt } = require('../perception/terrain');

/** @typedef {{ blocks: string[], mobs: string[], items: string[] }} Bans as in bans.py */

/** Of the 20 points of air. */
const DROWNING = 5;
/** The middle of a wall that the bot leans on is further from its eyes than this. */
const IN_A_BLOCK = 0.75;

/** @type {Record<keyof Bans, Set<unknown>>} */
let banned = { blocks: new Set(), mobs: new Set(), items: new Set() };

/** @param {Bans} bans all that hold from now on */
function forbid({ blocks, mobs, items }) {
  banned = { blocks: new Set(blocks), mobs: new Set(mobs), items: new Set(items) };
}

/** @type {(bot: Bot, cell: Vec3) => boolean} it may always dig for air */
function isBannedBlock(bot, cell) {
  if (!banned.blocks.has(nameAt(bot, cell)) || bot.oxygenLevel <= DROWNING) return false;
  const { x, y, z } = eyes(bot)
    .minus(cell.offset(0.5, 0.5, 0.5))
    .abs();
  return y > 0.5 || Math.max(x, z) > IN_A_BLOCK;
}

/** @param {Entity} mob */
const isBannedMob = (mob) => banned.mobs.has(mob.name);

/** @type {(action: string, target: unknown) => void} */
function requireUnbanned(action, target) {
  const list = vocabulary.find(({ name }) => name === action)?.bannedBy;
  if (banned[/** @type {keyof Bans} */ (list)]?.has(target))
    throw new Error(`the owner has forbidden the bot to ${action} ${target}`);
}

module.exports = { forbid, isBannedBlock, isBannedMob, requireUnbanned };
