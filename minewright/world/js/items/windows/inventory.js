// The player's own window: a 2 by 2 grid, armour, the 36 carried slots and the off hand.

const { ResultSlot } = require('./grid');
const { OFFHAND, Slot } = require('./slots');
const { Window } = require('./window');

const WORN = [/_helmet$|_head$|_skull$|^carved_pumpkin$/, /_chestplate$|^elytra$/, /_leggings$/, /_boots$/];

class InventoryWindow extends Window {
  /** @param {import('../../entities/player').Player} player */
  constructor(player) {
    const result = new ResultSlot(player, 2);
    const armour = WORN.map((pattern, i) => {
      return new Slot(player.inventory, 5 + i, { accepts: ({ name }) => pattern.test(name), limit: 1 });
    });
    super(player, [result, ...result.grid, ...armour]);
    this.borrowed = result.grid;
    this.armour = armour;
    this.offhand = new Slot(player.inventory, OFFHAND);
    this.slots.push(this.offhand);
  }

  /** @param {Slot} slot */
  destinations(slot) {
    const { stack } = slot;
    if (slot instanceof ResultSlot) return super.destinations(slot);
    if (!stack || this.own.includes(slot)) return this.across(slot);
    const places = stack.name === 'shield' ? [this.offhand] : this.armour;
    const free = places.filter((place) => place.room(stack) > 0);
    return free.length > 0 ? free : this.across(slot);
  }
}

exports.InventoryWindow = InventoryWindow;
