// An enderman attacks whoever looks it in the face, from as far as 64 blocks.

const { eyes } = require('../perception/terrain');

const EYE_HEIGHT = 2.55;

/** Lowers the bot's gaze whenever it would meet an enderman's. */
function avertGaze(/** @type {Bot} */ bot) {
  /** @type {Set<Entity>} */
  const endermen = new Set(Object.values(bot.entities).filter(({ name }) => name === 'enderman'));
  bot.on('entitySpawn', (mob) => void (mob.name === 'enderman' && endermen.add(mob)));
  bot.on('entityGone', (mob) => void endermen.delete(mob));

  /** @type {(yaw: number, pitch: number) => boolean} within twice the angle that the game takes as a stare */
  const stares = (yaw, pitch) =>
    [...endermen].some(({ position }) => {
      const line = position.offset(0, EYE_HEIGHT, 0).minus(eyes(bot));
      const along =
        line.y * Math.sin(pitch) - (line.x * Math.sin(yaw) + line.z * Math.cos(yaw)) * Math.cos(pitch);
      return along > line.norm() - 0.1;
    });

  const { look } = bot;
  bot.look = (yaw, pitch, force) => {
    let lowered = pitch;
    while (endermen.size && lowered > -1.4 && stares(yaw, lowered)) lowered -= 0.05;
    return look(yaw, lowered, force);
  };
  bot.on('physicsTick', () => {
    const { yaw, pitch } = bot.entity;
    if (endermen.size && stares(yaw, pitch)) bot.look(yaw, pitch, true);
  });
}

module.exports = { avertGaze };
