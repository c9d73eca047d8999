// A chest or furnace that is broken spills what it held.

const { blockOf } = require('../blocks/blocks');
const { dropAt } = require('../entities/item-entity');

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.on('blockChanged', (position, before, after) => {
    if (blockOf(before) === blockOf(after)) return;
    const { x, y, z } = position;
    /** @type {{stacks?: (import('../items/stacks').Stack | null)[]} | undefined} */
    const contents = world.chunk(x >> 4, z >> 4).blockEntities[`${x},${y},${z}`];
    for (const stack of contents?.stacks ?? []) if (stack) dropAt(world, position, stack);
    contents?.stacks?.fill(null);
  });
};
