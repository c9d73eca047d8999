const { blockOf } = require('../blocks/blocks');
const { weaponOf } = require('../tables/damage');

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.on('dug', (player, _, state) => {
    const { dig } = weaponOf(player.held);
    if (dig && (blockOf(state).hardness !== 0 || player.held?.name === 'shears'))
      player.wear(player.heldSlot, dig);
  });
};
