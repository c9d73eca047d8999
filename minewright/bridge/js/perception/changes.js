// Which blocks near the bot change while a skill runs, but for what a mate changes.

const { isByMate } = require('../crew/mates');
const { diggers } = require('../runtime/activity');
const { written } = require('./land');
const { placeAt } = require('./places');
const { LIQUID, centre, obstacle } = require('./terrain');

/** @typedef {{ position: Vec3, before: string, after: string }} BlockChange as in messages.py */

const RADIUS = 12;
const MAX_CHANGES = 1000;
const CROP = /^(wheat|carrots|potatoes|beetroots)$/;

/** @type {(player: import('../runtime/context').Player) => () => BlockChange[]} watches until asked, and tells the latest */
function watchChanges({ bot, perception, placed }) {
  /** @type {Map<string, BlockChange & { seen: boolean, mayBeMates: boolean }>} */
  const changes = new Map();
  /** @type {import('mineflayer').BotEvents['blockUpdate']} */
  const note = (was, { name, position }) => {
    const key = String(position);
    const earlier = changes.get(key);
    if (!was || was.name === name || (!earlier && position.distanceTo(bot.entity.position) > RADIUS)) return;
    const before = earlier?.before ?? (CROP.test(was.name) ? written(was) : was.name);
    const seen = perception === 'all' || !obstacle(bot, position);
    const isPoured =
      [was.name, name].some((block) => LIQUID.test(block)) && /bucket$/.test(bot.heldItem?.name ?? '');
    const mayBeMates = isByMate(bot, centre(position)) && !diggers.get(bot)?.equals(position) && !isPoured;
    changes.delete(key);
    if (before !== name) changes.set(key, { position, before, after: name, seen, mayBeMates });
    if (changes.size > MAX_CHANGES) changes.delete(String(changes.keys().next().value));
  };
  bot.on('blockUpdate', note);
  return () => {
    bot.off('blockUpdate', note);
    // A block is known for the bot's own only a moment after it appears.
    const isOwn = (/** @type {Vec3} */ cell) => placed.has(String(cell)) && !placeAt(bot, cell)?.byMate;
    return [...changes.values()].filter(
      ({ seen, mayBeMates, position }) => (seen && !mayBeMates) || isOwn(position),
    );
  };
}

module.exports = { watchChanges };
