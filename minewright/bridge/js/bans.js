// What the owner has forbidden, by the game's names. It binds skills, routes and reflexes alike.

const { eyes, nameAt } = require('./terrain');

/**
 * @typedef {import('mineflayer').Bot} Bot
 * @typedef {{ blocks: string[], mobs: string[], items: string[] }} Bans as in messages.py
 */

/** Of the 20 points of air. */
const DROWNING = 5;
/** The middle of a wall that the bot leans on is further from its eyes than this. */
const IN_A_BLOCK = 0.75;
/** @type {Record<string, keyof Bans>} the list that each action's first argument must not be in */
const LISTS = { mine: 'blocks', attack: 'mobs', craft: 'items', smelt: 'items' };

/** @type {Record<keyof Bans, Set<unknown>>} */
let banned = { blocks: new Set(), mobs: new Set(), items: new Set() };

/** @param {Bans} bans all that hold from now on */
function forbid({ blocks, mobs, items }) {
  banned = { blocks: new Set(blocks), mobs: new Set(mobs), items: new Set(items) };
}

/** @type {(bot: Bot, cell: import('vec3').Vec3) => boolean} it may always dig for air */
function isBannedBlock(bot, cell) {
  if (!banned.blocks.has(nameAt(bot, cell)) || bot.oxygenLevel <= DROWNING) return false;
  const { x, y, z } = eyes(bot)
    .minus(cell.offset(0.5, 0.5, 0.5))
    .abs();
  return y > 0.5 || Math.max(x, z) > IN_A_BLOCK;
}

/** @param {import('prismarine-entity').Entity} mob */
const isBannedMob = (mob) => banned.mobs.has(mob.name);

/** @type {(action: string, target: unknown) => void} */
function requireUnbanned(action, target) {
  if (banned[LISTS[action]]?.has(target))
    throw new Error(`the owner has forbidden the bot to ${action} ${target}`);
}

module.exports = { forbid, isBannedBlock, isBannedMob, requireUnbanned };
