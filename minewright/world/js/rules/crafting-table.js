const { ResultSlot } = require('../items/windows/grid');
const { Window } = require('../items/windows/window');

const MENU = 12;

class CraftingWindow extends Window {
  /** @param {import('../entities/player').Player} player */
  constructor(player) {
    const result = new ResultSlot(player, 3);
    super(player, [result, ...result.grid]);
    this.borrowed = result.grid;
  }

  /** @param {import('../items/windows/slots').Slot} slot */
  destinations(slot) {
    const { stack } = slot;
    if (slot instanceof ResultSlot) return super.destinations(slot);
    const fitsGrid = stack && !this.own.includes(slot) && this.borrowed.some((cell) => cell.room(stack) > 0);
    return fitsGrid ? this.borrowed : this.across(slot);
  }
}

/** @param {import('../world').World} world */
module.exports = (world) => {
  world.blockUses.set('crafting_table', (player, { position }) => {
    new CraftingWindow(player).open([position], MENU, 'Crafting');
  });
};
