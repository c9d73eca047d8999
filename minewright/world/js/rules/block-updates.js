// Tells blocks when they or their neighbours have changed, and when their scheduled time has come.

const { Vec3 } = require('vec3');
const { FACES } = require('../blocks/directions');
const { react } = require('../blocks/reactions');

/** Takes the blocks whose time has come off the schedule. @param {World} world */
function takeDue(world) {
  const cells = [];
  for (const { blockEntities } of world.chunks.values()) {
    for (const key in blockEntities) {
      const entity = /** @type {{due?: number}} */ (blockEntities[key]);
      if (entity.due === undefined || entity.due > world.level.age) continue;
      const [x, y, z] = key.split(',').map(Number);
      const cell = new Vec3(x, y, z);
      if (!world.isWatched(cell)) continue;
      delete entity.due;
      if (Object.keys(entity).length === 0) delete blockEntities[key];
      cells.push(cell);
    }
  }
  return cells;
}

/** @param {World} world */
module.exports = (world) => {
  /** Reactions wait in line, so that a door is whole before it is checked and a long chain needs no deep stack. @type {Vec3[]} */
  const changed = [];
  const settle = () => {
    for (const cell of changed) {
      react(world, cell, 'placed');
      for (const face of FACES) react(world, cell.plus(face), 'neighbour');
    }
    changed.length = 0;
  };

  world.on('blockChanged', (position) => changed.push(position.clone()));
  world.on('tick', () => {
    settle();
    for (const cell of takeDue(world)) {
      react(world, cell, 'scheduled');
      settle();
    }
  });
  world.prependListener('sync', settle);
  // A player's last change must have had its effects before the save that follows.
  world.on('leave', settle);
};
