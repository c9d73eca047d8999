const { blockOf, propertiesOf } = require('../blocks/blocks');
const { react, reactionsOf } = require('../blocks/reactions');
const { CROPS } = require('../tables/plants');

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.itemUses.set('bone_meal', (player, { position, slot }) => {
    const state = world.getBlock(position);
    const ripe = Number(propertiesOf(state).age) === CROPS[blockOf(state).name]?.ripe;
    if (ripe || reactionsOf(state, 'fertilised').length === 0) return;
    react(world, position, 'fertilised');
    player.spend(slot, 1);
  });
};
