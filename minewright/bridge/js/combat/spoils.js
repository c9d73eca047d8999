// Picking up what lies around a place.

const { collect } = require('../harvest');
const { hasRoomFor } = require('../inventory');
const { droppedName, findEntities } = require('../search');

/**
 * @typedef {import('../task').Task} Task
 * @typedef {import('prismarine-entity').Entity} Entity
 * @typedef {import('vec3').Vec3} Vec3
 */

/** Drops that the bot threw away, or failed to get. @type {WeakSet<Entity>} */
const unwanted = new WeakSet();

/** @param {Entity} drop */
const leaveLying = (drop) => void unwanted.add(drop);

/** @type {(task: Task, place: Vec3, radius: number) => Entity[]} nearest to the bot first */
function dropsAround({ bot }, place, radius) {
  const fits = (/** @type {Entity} */ drop) => {
    const name = droppedName(drop);
    return !name || hasRoomFor(bot, name);
  };
  return findEntities(bot, radius + place.distanceTo(bot.entity.position)).filter(
    (drop) =>
      drop.name === 'item' && !unwanted.has(drop) && drop.position.distanceTo(place) <= radius && fits(drop),
  );
}

/** @type {(task: Task, place: Vec3, radius: number) => Promise<void>} */
async function gather(task, place, radius) {
  const next = () => dropsAround(task, place, radius)[0];
  for (let drop = next(); drop; drop = next()) {
    await collect(task, drop);
    leaveLying(drop);
  }
}

module.exports = { gather, leaveLying };
