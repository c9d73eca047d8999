// A crafting grid and its result.

const { resultOf } = require('../recipes');
const { REMAINDERS } = require('../../tables/ingredients');
const { Slot, range } = require('./slots');

class ResultSlot extends Slot {
  /** @param {Player} player @param {number} width */
  constructor(player, width) {
    super([null], 0, { accepts: () => false });
    this.player = player;
    const stacks = Array(width * width).fill(null);
    const changed = () => {
      this.stack = resultOf(stacks, width);
      // Vanilla sends the result after every change to the grid, even when it is the same, and clients wait for it.
      player.window.sendSlot(0);
    };
    this.grid = range(0, stacks.length).map((index) => new Slot(stacks, index, { changed }));
  }

  /** Crafts once. A batch cannot be split. */
  take() {
    const { stack } = this;
    if (!stack) return null;
    for (const slot of this.grid) {
      const used = slot.take(1);
      const remainder = used && REMAINDERS[used.name];
      const left = remainder && slot.put({ name: remainder, count: 1 });
      if (left) this.player.giveOrDrop(left);
    }
    return stack;
  }
}

exports.ResultSlot = ResultSlot;
