const { FUEL, INPUT, OUTPUT, burnTicks } = require('../../blocks/furnace');
const { Slot } = require('./slots');
const { Window } = require('./window');

class FurnaceWindow extends Window {
  /** The flame and the arrow, as the client has them. @type {number[]} */
  #gauges = [];

  /** @param {import('../../entities/player').Player} player @param {import('../../blocks/furnace').Furnace} furnace */
  constructor(player, furnace) {
    const { stacks } = furnace.contents;
    const changed = () => furnace.wake();
    const accepts = (/** @type {Stack} */ stack) => burnTicks(stack) > 0 || stack.name === 'bucket';
    super(player, [
      new Slot(stacks, INPUT, { changed }),
      new Slot(stacks, FUEL, { changed, accepts }),
      new Slot(stacks, OUTPUT, { changed, accepts: () => false }),
    ]);
    this.furnace = furnace;
  }

  /** @param {Slot} slot */
  destinations(slot) {
    if (slot === this.own[OUTPUT]) return super.destinations(slot);
    if (this.own.includes(slot)) return this.across(slot);
    if (this.furnace.resultOf(slot.stack)) return [this.own[INPUT]];
    return burnTicks(slot.stack) > 0 ? [this.own[FUEL]] : this.across(slot);
  }

  sync() {
    super.sync();
    if (this.player.window !== this) return;
    const { burning, burnTime, cooked } = this.furnace.contents;
    const gauges = [burning, burnTime, cooked, this.furnace.cookTime];
    gauges.forEach((value, property) => {
      if (value !== this.#gauges[property])
        this.player.send('craft_progress_bar', { windowId: this.id, property, value });
    });
    this.#gauges = gauges;
  }
}

exports.FurnaceWindow = FurnaceWindow;
