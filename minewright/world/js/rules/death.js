// A player who dies drops everything, and comes back at their bed or the world's spawn when the client asks.

const { Vec3 } = require('vec3');
const { bedside } = require('../blocks/bed');
const { data } = require('../blocks/blocks');
const { obstacles } = require('../geometry/collision');
const { scatter } = require('../entities/item-entity');
const { FULL_AIR } = require('../entities/living');
const { Player } = require('../entities/player');
const { Stomach } = require('../entities/stomach');
const { DAMAGE_TYPES } = require('../tables/damage');
const { translated } = require('../net/text');
const { HOTBAR } = require('../items/windows/slots');

/** @param {Player} player @param {import('../entities/living').Harm} harm */
function die(player, { type, attacker }) {
  const killer =
    attacker instanceof Player
      ? attacker.username
      : attacker && data.entitiesByName[attacker.name].displayName;
  const message = translated(DAMAGE_TYPES[type].message, player.username, ...(killer ? [killer] : []));
  player.send('death_combat_event', { playerId: player.id, message });
  for (const other of player.world.players)
    other.send('system_chat', { content: message, isActionBar: false });
  player.window.close();
  for (const stack of player.inventory) if (stack) scatter(player, stack, 0.5).pickupDelay = 40;
  player.inventory.fill(null);
  player.cure(/./);
}

/** @param {Player} player */
function spawnPoint(player) {
  const { world, home } = player;
  const atHome = home && bedside(player, new Vec3(home[0], home[1], home[2]));
  if (atHome) return atHome;
  if (home) player.send('game_state_change', { reason: 'no_respawn_block_available', gameMode: 0 });
  player.home = null;
  const spot = world.spawn.offset(0.5, 0, 0.5);
  while (obstacles(world, player.box(spot)).length > 0) spot.y++;
  return spot;
}

/** @param {Player} player */
function respawn(player) {
  const { world } = player;
  Object.assign(player, {
    health: player.maxHealth,
    stomach: new Stomach(),
    air: FULL_AIR,
    fire: 0,
    fallDistance: 0,
  });
  Object.assign(player, { sneaking: false, sprinting: false, height: 1.8, spawnedAt: world.level.age });
  player.send('respawn', {
    dimension: 'minecraft:overworld',
    worldName: 'minecraft:overworld',
    hashedSeed: 0n,
    gamemode: 0,
    previousGamemode: 255,
    isDebug: false,
    isFlat: false,
    portalCooldown: 0,
    copyMetadata: false,
  });
  player.teleport(spawnPoint(player));
  player.send('game_state_change', { reason: 'level_chunks_load_start', gameMode: 0 });
  player.heldSlot = HOTBAR; // Vanilla makes a new player, and does not tell the client of its slot.
  player.window.sendAll();
  world.emit('respawned', player);
}

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.on('died', (living, harm) => {
    if (living instanceof Player) die(living, harm);
  });
  world.on('join', (player) => {
    player.on('client_command', (/** @type {{actionId: string}} */ { actionId }) => {
      if (actionId === 'perform_respawn' && player.dead) respawn(player);
    });
  });
};
