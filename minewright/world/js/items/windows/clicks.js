// The seven modes of a window click.

const { throwFrom } = require('../../entities/item-entity');
const { alike, stackSize, withCount } = require('../stacks');
const { ResultSlot } = require('./grid');
const { HOTBAR, OFFHAND } = require('./slots');

/** @typedef {(window: import('./window').Window, index: number, button: number) => void} Click */

const OUTSIDE = -999;
const [LEFT, RIGHT] = [0, 1];
const OFFHAND_KEY = 40;

/** @param {Stack} stack @param {Stack | null} more */
const joined = (stack, more) => ({ ...stack, count: stack.count + (more?.count ?? 0) });

/** @type {Click} */
function pickUp(window, index, button) {
  const { cursor } = window;
  const slot = window.slots[index];
  if (button !== LEFT && button !== RIGHT) return;
  if (!cursor) {
    if (slot?.stack) window.cursor = slot.take(Math.ceil(slot.stack.count / (button === LEFT ? 1 : 2)));
    return;
  }
  const count = button === LEFT ? cursor.count : 1;
  if (index === OUTSIDE) {
    throwFrom(window.player, { ...cursor, count });
    window.cursor = withCount(cursor, cursor.count - count);
  }
  if (!slot) return;
  const { stack } = slot;
  if (!slot.accepts(cursor)) {
    const fits = stack && alike(stack, cursor) && cursor.count + stack.count <= stackSize(cursor);
    if (fits) window.cursor = joined(cursor, slot.take(stack.count));
  } else if (!stack || alike(stack, cursor)) {
    window.cursor = slot.put(cursor, count);
  } else if (cursor.count <= slot.limit) {
    [slot.stack, window.cursor] = [cursor, stack];
  }
}

/** @type {Click} */
function shiftClick(window, index) {
  const slot = window.slots[index];
  const first = slot?.stack;
  // A result slot refills, so this crafts until the ingredients or the room run out.
  while (slot?.stack && alike(slot.stack, first)) {
    const { stack } = slot;
    const targets = window.destinations(slot);
    const room = targets.reduce((sum, target) => sum + target.room(stack), 0);
    if (room === 0) return;
    let left = slot.take(room);
    for (const target of [...targets.filter((t) => t.stack), ...targets]) left &&= target.put(left);
    if (left) throwFrom(window.player, left);
  }
}

/** @type {Click} */
function numberKey({ player, slots }, index, button) {
  const slot = slots[index];
  if (!slot || !((button >= 0 && button < 9) || button === OFFHAND_KEY)) return;
  const key = button === OFFHAND_KEY ? OFFHAND : HOTBAR + button;
  const held = player.inventory[key];
  if (held && !slot.accepts(held)) return;
  if (slot.stacks === player.inventory && slot.index === key) return;
  const taken = slot.take(Infinity);
  const left = held && slot.put(held);
  player.inventory[key] = left ?? taken;
  if (left && taken) player.giveOrDrop(taken);
}

/** @type {Click} */
function drop(window, index, button) {
  const taken = !window.cursor && window.slots[index]?.take(button === LEFT ? 1 : Infinity);
  if (taken) throwFrom(window.player, taken);
}

/** The button's low bits say start, add a slot or end; the rest say left (share out) or right (one each). @type {Click} */
function drag(window, index, bits) {
  const [stage, button] = [bits & 3, bits >> 2];
  const { cursor, drag: begun } = window;
  window.drag = undefined;
  if (!cursor) return;
  if (stage === 0 && (button === LEFT || button === RIGHT)) window.drag = { button, slots: new Set() };
  if (stage === 1 && begun) {
    const slot = window.slots[index];
    const open = slot?.accepts(cursor) && (!slot.stack || alike(slot.stack, cursor));
    if (open && begun.slots.size < cursor.count) begun.slots.add(slot);
    window.drag = begun;
  }
  if (stage === 2 && begun) {
    const share = begun.button === LEFT ? Math.floor(cursor.count / begun.slots.size) : 1;
    for (const slot of begun.slots) window.cursor &&= slot.put(window.cursor, share);
  }
}

/** Gathers like items onto the cursor, from part stacks before full ones. @type {Click} */
function doubleClick(window, index, button) {
  let { cursor } = window;
  if (!cursor || !window.slots[index] || window.slots[index].stack) return;
  const size = stackSize(cursor);
  const sources = window.slots.filter((slot) => alike(slot.stack, cursor) && !(slot instanceof ResultSlot));
  if (button !== LEFT) sources.reverse();
  for (const slot of [...sources.filter((s) => s.stack?.count !== size), ...sources]) {
    cursor = joined(cursor, slot.take(size - cursor.count));
  }
  window.cursor = cursor;
}

/** Any other click during a drag only cancels the drag. @param {Click} click @returns {Click} */
const unlessDragging = (click) => (window, index, button) => {
  if (window.drag) window.drag = undefined;
  else click(window, index, button);
};

/** A middle click copies a stack in creative mode only. @type {Click} */
const middleClick = () => {};

/** By the protocol's mode number. */
const CLICKS = [
  ...[pickUp, shiftClick, numberKey, middleClick, drop].map(unlessDragging),
  drag,
  unlessDragging(doubleClick),
];

module.exports = { CLICKS };
