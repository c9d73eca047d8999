// Which blocks near the bot change while a skill runs.

const { written } = require('./land');
const { obstacle } = require('./terrain');

/** @typedef {{ position: Vec3, before: string, after: string }} BlockChange as in messages.py */

const RADIUS = 12;
const MAX_CHANGES = 1000;
const CROP = /^(wheat|carrots|potatoes|beetroots)$/;

/** @type {(player: import('../runtime/context').Player) => () => BlockChange[]} watches until asked, and tells the latest */
function watchChanges({ bot, perception, placed }) {
  /** @type {Map<string, BlockChange & { seen: boolean }>} */
  const changes = new Map();
  /** @type {import('mineflayer').BotEvents['blockUpdate']} */
  const note = (was, { name, position }) => {
    const key = String(position);
    const earlier = changes.get(key);
    if (!was || was.name === name || (!earlier && position.distanceTo(bot.entity.position) > RADIUS)) return;
    const before = earlier?.before ?? (CROP.test(was.name) ? written(was) : was.name);
    const seen = perception === 'all' || !obstacle(bot, position);
    changes.delete(key);
    if (before !== name) changes.set(key, { position, before, after: name, seen });
    if (changes.size > MAX_CHANGES) changes.delete(String(changes.keys().next().value));
  };
  bot.on('blockUpdate', note);
  return () => {
    bot.off('blockUpdate', note);
    return [...changes.values()].filter(({ seen, position }) => seen || placed.has(String(position)));
  };
}

module.exports = { watchChanges };
