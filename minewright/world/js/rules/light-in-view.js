// A client relights changed blocks by itself, but cannot at the edge of its view, where it lacks the chunks beside.
// So, as in vanilla, only those chunks have their light sent again.

const { chunkKey, chunkKeyAt } = require('../blocks/chunk');
const { opticsOf } = require('../blocks/chunk-light');
const { lightFields } = require('../net/light-packet');

/** For each player. It is far away, and flowing water there would otherwise take up every tick. */
const TICKS_PER_CHUNK = 5;

/** A chunk and the eight around it. @param {number} x @param {number} z */
const around = (x, z) => [0, -1, 1].flatMap((dx) => [0, -1, 1].map((dz) => [x + dx, z + dz]));

/** @param {World} world */
module.exports = (world) => {
  /** The chunks whose light each client has wrong, the oldest first. @type {Map<Player, Set<string>>} */
  const stale = new Map();
  /** The chunks that have changed since the last sync, which is when views move. @type {Set<string>} */
  const noted = new Set();

  world.on('join', (player) => player.wantsLight && stale.set(player, new Set()));
  world.on('leave', (player) => stale.delete(player));
  world.on('sync', () => noted.clear());
  world.on('blockChanged', (cell, before, after) => {
    if (stale.size === 0 || opticsOf(before) === opticsOf(after) || noted.has(chunkKeyAt(cell))) return;
    noted.add(chunkKeyAt(cell));
    for (const [{ chunks }, keys] of stale) {
      const has = (/** @type {number[]} */ [x, z]) => chunks.has(chunkKey(x, z));
      for (const [x, z] of around(cell.x >> 4, cell.z >> 4))
        if (has([x, z]) && !around(x, z).every(has)) keys.add(chunkKey(x, z));
    }
  });
  world.on('tick', () => {
    if (world.level.age % TICKS_PER_CHUNK > 0) return;
    for (const [player, keys] of stale) {
      for (const key of keys) {
        keys.delete(key);
        if (!player.chunks.has(key)) continue;
        const [chunkX, chunkZ] = key.split(',').map(Number);
        player.send('update_light', { chunkX, chunkZ, ...lightFields(world, chunkX, chunkZ) });
        break;
      }
    }
  });
};
