// Stacks of items. They are never changed in place, so one can be shared and compared freely.

const { data } = require('../blocks/blocks');

/** @typedef {Readonly<{name: string, count: number, damage?: number, silkTouch?: boolean}>} Stack */
/**
 * @typedef {{present: boolean, itemId?: number, itemCount?: number,
 *   nbtData?: {type: string, value: {Damage?: {type: string, value: number}, Enchantments?: object}}}} WireStack
 */

/** The only enchantment that this world has. */
const SILK_TOUCH = {
  type: 'list',
  value: {
    type: 'compound',
    value: [{ id: { type: 'string', value: 'minecraft:silk_touch' }, lvl: { type: 'short', value: 1 } }],
  },
};

/** @param {Stack} stack */
const stackSize = (stack) => data.itemsByName[stack.name].stackSize;

/** @param {Stack} stack @param {number} count @returns {Stack | null} */
const withCount = (stack, count) => (count > 0 ? { ...stack, count } : null);

/** Whether the two could be one stack. @param {Stack | null} a @param {Stack | null} b */
const alike = (a, b) =>
  a?.name === b?.name && (a?.damage ?? 0) === (b?.damage ?? 0) && !a?.silkTouch === !b?.silkTouch;

/** @param {Stack | null} a @param {Stack | null} b */
const equal = (a, b) => alike(a, b) && a?.count === b?.count;

/** @param {Stack | null} stack @returns {WireStack} */
function toWire(stack) {
  if (!stack) return { present: false };
  const { id, maxDurability } = data.itemsByName[stack.name];
  const Damage = { type: 'int', value: stack.damage ?? 0 };
  const tags = { type: 'compound', value: { Damage, ...(stack.silkTouch && { Enchantments: SILK_TOUCH }) } };
  return { present: true, itemId: id, itemCount: stack.count, nbtData: maxDurability ? tags : undefined };
}

/** What a client believes a slot holds. @param {WireStack} wire @returns {Stack | null} */
function fromWire({ present, itemId = 0, itemCount = 0, nbtData }) {
  if (!present) return null;
  const { Damage, Enchantments } = nbtData?.value ?? {};
  return {
    name: data.items[itemId]?.name,
    count: itemCount,
    damage: Damage?.value,
    silkTouch: Boolean(Enchantments),
  };
}

module.exports = { alike, equal, fromWire, stackSize, toWire, withCount };
