// Monsters appear in the dark, in packs, out of the players' reach, and vanish again when far away.

const { Vec3 } = require('vec3');
const { blockOf, isCube } = require('../blocks/blocks');
const { between, oneIn } = require('../chance');
const { MIN_Y } = require('../blocks/chunk');
const { obstacles } = require('../geometry/collision');
const { blockLight, darkness, skyLight, skyline } = require('../blocks/light');
const { createMob } = require('../entities/mobs');
const { weighted } = require('../entities/mobs/luck');
const { Monster } = require('../entities/mobs/monster');
const { Zombie } = require('../entities/mobs/zombie');
const { FIRE, LAVA, SMOTHERING, WATER, kindOf, touchedBy } = require('../entities/surroundings');
const { VIEW_DISTANCE } = require('../tables/distances');
const { MONSTERS, weightsOf } = require('../tables/mobs');

const [NEAREST, FARTHEST] = [24, 128];
/** Vanilla keeps 70 for each player within 128 blocks. Less land is loaded here, and it is as crowded. */
const CAP = Math.round((70 * (16 * (2 * VIEW_DISTANCE + 1)) ** 2) / (Math.PI * FARTHEST ** 2));
const PACKS = 3;
const PACK = 4;
const WEIGHTS = weightsOf(MONSTERS);

/** @param {World} world @param {Vec3} point */
function distanceToPlayers(world, point) {
  let least = Infinity;
  for (const { position } of world.players) least = Math.min(least, position.distanceTo(point));
  return least;
}

/** @param {World} world @param {Vec3} spot */
function isDarkEnough(world, spot) {
  const sky = skyLight(world, spot);
  return (
    sky <= between(0, 31) &&
    sky - darkness(world.level.time) <= between(0, 7) &&
    blockLight(world, spot) === 0
  );
}

/** @param {World} world @param {string} name @param {number} x @param {number} y @param {number} z @returns {boolean} whether it came */
function trySpawn(world, name, x, y, z) {
  const chunk = world.loadedChunk(x >> 4, z >> 4);
  if (!chunk) return false;
  const floor = chunk.get(x, y - 1, z);
  if (!(kindOf(floor) & SMOTHERING) || isCube(chunk.get(x, y, z)) || blockOf(floor).name === 'bedrock')
    return false;
  const spot = new Vec3(x + 0.5, y, z + 0.5);
  const distance = distanceToPlayers(world, spot);
  if (distance <= NEAREST || distance > FARTHEST || spot.distanceTo(world.spawn) <= NEAREST) return false;
  if (kindOf(chunk.get(x, y, z)) & WATER || !world.isLively(spot) || !isDarkEnough(world, spot)) return false;
  const mob = createMob(world, name, spot);
  if (obstacles(world, mob.box()).length > 0 || touchedBy(mob) & (WATER | LAVA | FIRE)) return false;
  if (mob instanceof Zombie) mob.young = oneIn(20);
  world.entities.add(mob);
  return true;
}

/** One try from a random cell of a chunk. @param {World} world @param {import('../blocks/chunk').Chunk} chunk */
function spawnIn(world, chunk) {
  const [startX, startZ] = [chunk.x * 16 + between(0, 15), chunk.z * 16 + between(0, 15)];
  const y = between(MIN_Y, skyline(chunk, startX, startZ));
  if (kindOf(chunk.get(startX, y, startZ)) & SMOTHERING) return;
  let spawned = 0;
  for (let pack = 0; pack < PACKS; pack++) {
    const name = weighted(WEIGHTS);
    for (let tries = 0, x = startX, z = startZ; tries < PACK && spawned < PACK; tries++) {
      x += between(0, 5) - between(0, 5);
      z += between(0, 5) - between(0, 5);
      if (trySpawn(world, name, x, y, z)) spawned++;
    }
  }
}

/** @param {Monster} monster */
function despawns({ world, position, persistent, idleTicks }) {
  if (world.difficulty === 'peaceful') return true;
  if (persistent || world.players.size === 0) return false;
  return distanceToPlayers(world, position) > FARTHEST || (idleTicks > 600 && oneIn(800));
}

/** @param {World} world */
module.exports = (world) => {
  world.on('tick', () => {
    let room = CAP * world.players.size;
    for (const entity of world.entities) {
      if (!(entity instanceof Monster)) continue;
      if (despawns(entity)) entity.remove();
      else if (!entity.persistent) room--;
    }
    if (room <= 0 || world.difficulty === 'peaceful' || !world.gameRules.doMobSpawning) return;
    // As in vanilla, a tick can overshoot the cap, which spares the chunks that come last from going without.
    for (const chunk of world.chunks.values()) spawnIn(world, chunk);
  });
};
