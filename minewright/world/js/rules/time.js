/** @param {import('../world').World} world */
module.exports = (world) => {
  const { level } = world;
  /** @param {import('../entities/player').Player} player */
  const tell = (player) => {
    // A negative time tells the client that the sun stands still.
    const time = world.gameRules.doDaylightCycle ? level.time : -level.time || -1;
    player.send('update_time', { age: BigInt(level.age), time: BigInt(time) });
  };

  world.on('join', tell);
  // First, so that every other rule sees this tick's time.
  world.prependListener('tick', () => {
    if (world.gameRules.doDaylightCycle) level.time++;
    if (level.age % 20 === 0) world.players.forEach(tell);
  });
};
