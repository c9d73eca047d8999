// The game's numbered sounds and particles, which tell a client that something has happened at a place.

const NEARBY = {
  ghastCries: 1015,
  ghastShoots: 1016,
  dragonShoots: 1017,
  blazeShoots: 1018,
  frameFilled: 1503,
  eyeShatters: 2003,
  spawnerFlames: 2004,
  dragonFireballBursts: 2006,
};
const EVERYWHERE = { dragonDies: 1028, endPortalOpens: 1038 };
const EARSHOT = 64;

/** @param {World} world @param {keyof typeof NEARBY | keyof typeof EVERYWHERE} name @param {Vec3} position */
function levelEvent(world, name, position, data = 0) {
  const global = name in EVERYWHERE;
  const fields = { effectId: { ...NEARBY, ...EVERYWHERE }[name], location: position.floored(), data, global };
  for (const player of global ? world.game.players : world.players)
    if (global || player.position.distanceTo(position) < EARSHOT) player.send('world_event', fields);
}

module.exports = { levelEvent };
