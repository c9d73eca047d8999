// What can be told about an item on the ground.

/** What a drop holds comes a packet after the drop, and until then mineflayer throws. */
const stackOf = (/** @type {Entity} */ drop) => (drop.metadata.length ? drop.getDroppedItem() : null);

/** @type {(bot: Bot) => Entity[]} the bot too */
const players = (bot) => Object.values(bot.entities).filter(({ type }) => type === 'player');

/** @type {(bot: Bot, place: Vec3) => Entity | undefined} a throw starts just under the eyes */
function throwerOf(bot, place) {
  const off = (/** @type {Entity} */ { position }) => position.offset(0, 1.32, 0).distanceTo(place);
  return players(bot)
    .filter((player) => off(player) < 0.6)
    .sort((a, b) => off(a) - off(b))[0];
}

module.exports = { stackOf, players, throwerOf };
