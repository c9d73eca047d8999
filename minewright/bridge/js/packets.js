// What mineflayer and its data get wrong about the packets of a real server.

/** @typedef {import('mineflayer').Bot} Bot */

/** Makes `bot.game.dimension` the kind of world on every version, whatever the server has named the world. */
function readDimension(/** @type {Bot} */ bot) {
  /** @param {{ dimension?: { value?: { effects?: { value: string } } } }} packet */
  const read = ({ dimension }) => {
    // From 1.16.2 to 1.18.2 the kind has no name, and is told by its sky.
    const kind = dimension?.value?.effects?.value ?? bot.game.dimension;
    Object.assign(bot.game, { dimension: kind.replace(/^minecraft:|_caves$/g, '') });
  };
  bot._client.on('login', read).on('respawn', read);
}

/** A plugin, so that each listener here runs after mineflayer's own. */
function mendPackets(/** @type {Bot} */ bot) {
  readDimension(bot);
}

module.exports = { mendPackets };
