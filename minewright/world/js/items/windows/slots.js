const { alike, stackSize, withCount } = require('../stacks');

const HOTBAR = 36;
const OFFHAND = 45;

/** @param {number} start @param {number} end not included */
const range = (start, end) => Array.from({ length: end - start }, (_, i) => start + i);

/** A window's view of one place in an array of stacks, such as an inventory or a chest. */
class Slot {
  /**
   * @param {(Stack | null)[]} stacks
   * @param {number} index
   * @param {{accepts?: (stack: Stack) => boolean, limit?: number, changed?: () => void}} [rules]
   */
  constructor(stacks, index, { accepts = () => true, limit = 64, changed = () => {} } = {}) {
    this.stacks = stacks;
    this.index = index;
    this.accepts = accepts;
    this.limit = limit;
    this.changed = changed;
  }

  get stack() {
    return this.stacks[this.index];
  }

  set stack(stack) {
    this.stacks[this.index] = stack;
    this.changed();
  }

  /** How many more of these would fit. @param {Stack} stack */
  room(stack) {
    if (!this.accepts(stack) || (this.stack && !alike(this.stack, stack))) return 0;
    return Math.min(this.limit, stackSize(stack)) - (this.stack?.count ?? 0);
  }

  /** @param {Stack} stack @returns {Stack | null} what is left of it */
  put(stack, most = stack.count) {
    const moved = Math.min(most, stack.count, this.room(stack));
    if (moved > 0) this.stack = withCount(stack, (this.stack?.count ?? 0) + moved);
    return withCount(stack, stack.count - moved);
  }

  /** @param {number} most @returns {Stack | null} */
  take(most) {
    const { stack } = this;
    if (!stack || most < 1) return null;
    this.stack = withCount(stack, stack.count - most);
    return withCount(stack, Math.min(most, stack.count));
  }
}

exports.HOTBAR = HOTBAR;
exports.OFFHAND = OFFHAND;
exports.Slot = Slot;
exports.range = range;
