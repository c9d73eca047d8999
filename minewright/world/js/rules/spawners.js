// A spawner brings forth its mob every 10 to 40 seconds while a player is near. It needs room and dim light, and no floor.

const { Vec3 } = require('vec3');
const { levelEvent } = require('../net/level-events');
const { between } = require('../chance');
const { grown, obstacles, overlap } = require('../geometry/collision');
const { createMob } = require('../entities/mobs');
const { suitsLight } = require('../entities/mobs/habitats');
const { spread } = require('../entities/mobs/luck');
const { LAVA, WATER, touchedBy } = require('../entities/surroundings');

/** @typedef {{mob?: string, delay?: number}} Spawner */

const WAKES_WITHIN = 16;
const [FIRST_DELAY, LEAST_DELAY, MOST_DELAY] = [20, 200, 799];
const [TRIES, RANGE, CROWD] = [4, 4, 6];

/** @param {World} world @param {Vec3} cell @param {string} name @returns {boolean} whether it rests now. If not, it tries again in the next tick */
function spawnRound(world, cell, name) {
  const reach = grown([...cell.toArray(), ...cell.offset(1, 1, 1).toArray()], RANGE, RANGE, RANGE);
  let spawned = false;
  for (let tries = 0; tries < TRIES; tries++) {
    const mob = createMob(world, name, cell.offset(0.5 + spread(RANGE), between(-1, 1), 0.5 + spread(RANGE)));
    mob.vary();
    mob.resize();
    if (obstacles(world, mob.box()).length > 0) continue;
    const near = [...world.entities].filter((other) => overlap(reach, other.box()));
    if (near.filter((other) => other.name === name).length >= CROWD) return true;
    if (near.some((other) => other.obstructs && overlap(mob.box(), other.box()))) continue;
    if (touchedBy(mob) & (WATER | LAVA) || !suitsLight(world, name, mob.position)) continue;
    world.entities.add(mob);
    levelEvent(world, 'spawnerFlames', cell);
    spawned = true;
  }
  return spawned;
}

/** Those with a player near, and their cells. @param {World} world */
function awake(world) {
  /** @type {Map<Spawner, Vec3>} */
  const found = new Map();
  for (const { position, dead } of world.players) {
    for (let i = 0; i < 9 && !dead; i++) {
      const chunk = world.loadedChunk(
        (Math.floor(position.x) >> 4) + (i % 3) - 1,
        (Math.floor(position.z) >> 4) + Math.floor(i / 3) - 1,
      );
      for (const key in chunk?.blockEntities) {
        const spawner = /** @type {Spawner} */ (chunk.blockEntities[key]);
        if (!spawner.mob) continue;
        const [x, y, z] = key.split(',').map(Number);
        const cell = new Vec3(x, y, z);
        if (cell.offset(0.5, 0.5, 0.5).distanceTo(position) < WAKES_WITHIN) found.set(spawner, cell);
      }
    }
  }
  return found;
}

/** @param {World} world */
module.exports = (world) => {
  world.on('tick', () => {
    if (world.players.size === 0 || world.difficulty === 'peaceful') return;
    for (const [spawner, cell] of awake(world)) {
      spawner.delay ??= FIRST_DELAY;
      if (spawner.delay > 0) spawner.delay--;
      else if (spawnRound(world, cell, String(spawner.mob))) spawner.delay = between(LEAST_DELAY, MOST_DELAY);
    }
  });
};
