// Doors, trapdoors and gates open and close by hand, unless they are iron.

const { blockOf, blocksNamed, propertiesOf, withProperties } = require('../blocks/blocks');
const { otherHalf } = require('../blocks/support');

/** @param {import('../world').World} world */
module.exports = (world) => {
  for (const block of blocksNamed(/^(?!iron_).*_(door|trapdoor|fence_gate)$/)) {
    world.blockUses.set(block.name, (_, { position }) => {
      const open = propertiesOf(world.getBlock(position)).open === 'false';
      for (const cell of [position, otherHalf(position, world.getBlock(position))?.position ?? position]) {
        const state = world.getBlock(cell);
        if (blockOf(state) === block) world.setBlock(cell, withProperties(state, { open }));
      }
    });
  }
};
