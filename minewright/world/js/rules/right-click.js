// A right click on a block uses that block, or else the item in hand, or else places the item.

const { Vec3 } = require('vec3');
const { blockOf } = require('../blocks/blocks');
const { FACES } = require('../blocks/directions');
const { place } = require('../blocks/placing');
const { OFFHAND } = require('../items/windows/slots');

/** @typedef {{hand: number, location: Vec3, direction: number, cursorX: number, cursorY: number, cursorZ: number}} Packet */

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.on('join', (player) => {
    player.on(
      'block_place',
      (/** @type {Packet} */ { hand, location, direction, cursorX, cursorY, cursorZ }) => {
        const position = new Vec3(location.x, location.y, location.z);
        if (player.dead || !player.reaches(position)) return;
        const face = FACES[direction];
        const slot = hand === 0 ? player.heldSlot : OFFHAND;
        const bypass = player.sneaking && (player.held || player.inventory[OFFHAND]);
        const use =
          (!bypass && world.blockUses.get(blockOf(world.getBlock(position)).name)) ||
          world.itemUses.get(player.inventory[slot]?.name ?? '') ||
          place;
        use(player, { position, face, cursor: new Vec3(cursorX, cursorY, cursorZ), slot });
        // Whatever happened, the client learns the truth about both cells, which undoes a wrong guess.
        for (const cell of [position, position.plus(face)]) {
          player.send('block_change', { location: cell, type: world.getBlock(cell) });
        }
      },
    );
  });
};
