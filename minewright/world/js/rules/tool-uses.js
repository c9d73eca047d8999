// Hoes till, shovels make paths, axes strip logs and shears carve pumpkins.

const { AIR, data, nameAt, propertiesOf, stateOf } = require('../blocks/blocks');
const { UP, heading } = require('../blocks/directions');
const { dropAt } = require('../entities/item-entity');
const { TOOL_USES } = require('../tables/plants');

/** @param {import('../world').World} world */
module.exports = (world) => {
  for (const { name: item } of data.itemsArray) {
    const uses = TOOL_USES.filter(({ tool }) => tool.test(item));
    if (uses.length === 0) continue;
    world.itemUses.set(item, (player, { position, face, slot }) => {
      const name = nameAt(world, position);
      const use = uses.find(({ block }) => block.test(name));
      if (!use || (use.open && (face.y < 0 || world.getBlock(position.plus(UP)) !== AIR))) return;
      const { axis } = propertiesOf(world.getBlock(position));
      world.setBlock(position, stateOf(name.replace(use.block, use.into), axis ? { axis } : {}));
      player.wear(slot, 1);
    });
  }
  world.itemUses.set('shears', (player, { position, face, slot }) => {
    if (nameAt(world, position) !== 'pumpkin') return;
    world.setBlock(position, stateOf('carved_pumpkin', { facing: heading(player.yaw + 180) }));
    dropAt(world, position.plus(face), { name: 'pumpkin_seeds', count: 4 });
    player.wear(slot, 1);
  });
};
