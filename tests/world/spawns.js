// Prints which mobs come to each biome in a night, on level land or under a sea. It needs no client, and so no waiting.

const { EventEmitter } = require('node:events');
const { mkdirSync } = require('node:fs');
const { join } = require('node:path');
const { data, stateOf } = require('../../minewright/world/js/blocks/blocks');
const { MIN_Y } = require('../../minewright/world/js/blocks/chunk');
const { Mob } = require('../../minewright/world/js/entities/mobs/mob');
const { Player } = require('../../minewright/world/js/entities/player');
const spawning = require('../../minewright/world/js/rules/spawning');
const { Storage } = require('../../minewright/world/js/storage');
const { Game } = require('../../minewright/world/js/game');
const { seed } = require('./arena');

const [SEA_FLOOR, SURFACE] = [50, 62];
const ROUNDS = 2000;

/** @param {string} folder @param {string} biome */
function visitors(folder, biome) {
  const isWet = /river|ocean/.test(biome);
  mkdirSync(folder);
  const world = new Game(new Storage(folder), '1', 'normal', {
    ground: isWet ? SEA_FLOOR : SURFACE,
    commands: [],
  }).worlds.overworld;
  const player = new Player(world, Object.assign(new EventEmitter(), { username: 'Alex' }), {});
  world.players.add(player);
  world.level.time = 18_000;
  for (let i = 0; i < 64; i++) {
    const chunk = world.chunk((i & 7) - 4, (i >> 3) - 4);
    chunk.biomes.fill(data.biomesByName[biome].id);
    if (isWet)
      chunk.blocks.fill(stateOf('water'), (SEA_FLOOR + 1 - MIN_Y) * 256, (SURFACE + 1 - MIN_Y) * 256);
    player.chunks.add(chunk.key);
  }
  spawning(world);
  const counts = {};
  // Each is taken away at once, so that no cap is ever reached.
  for (let round = 0; round < ROUNDS; round++) {
    world.level.age++;
    world.emit('tick');
    for (const mob of world.entities) {
      if (mob instanceof Mob) counts[mob.name] = (counts[mob.name] ?? 0) + 1;
      mob.remove();
    }
  }
  return counts;
}

seed(1);
const [folder, ...biomes] = process.argv.slice(2);
console.log(JSON.stringify(biomes.map((biome) => visitors(join(folder, biome), biome))));
