const { grown, overlap } = require('../geometry/collision');
const { ItemEntity } = require('../entities/item-entity');

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.entityKinds.set('item', () => new ItemEntity(world, world.spawn, { name: 'air', count: 0 }));

  world.on('tick', () => {
    for (const player of world.players) {
      if (player.dead) continue;
      const reach = grown(player.box(), 1, 0.5, 1);
      for (const item of world.entities) {
        if (!(item instanceof ItemEntity) || item.pickupDelay > 0 || !overlap(reach, item.box())) continue;
        const left = player.give(item.stack);
        const pickupItemCount = item.stack.count - (left?.count ?? 0);
        if (pickupItemCount === 0) continue;
        item.announce('collect', {
          collectedEntityId: item.id,
          collectorEntityId: player.id,
          pickupItemCount,
        });
        if (left) item.stack = left;
        else item.remove();
      }
    }
  });
};
