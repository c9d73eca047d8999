const { hold } = require('../inventory/inventory');

/** @type {[RegExp, import('mineflayer').EquipmentDestination][]} */
const WORN = [
  [/_helmet$/, 'head'],
  [/_chestplate$|^elytra$/, 'torso'],
  [/_leggings$/, 'legs'],
  [/_boots$/, 'feet'],
  [/^shield$/, 'off-hand'],
];

/** @type {(ctx: Context, item: string) => Promise<void>} */
const equip = (ctx, item) => hold(ctx, item, WORN.find(([kind]) => kind.test(item))?.[1]);

module.exports = { equip, seconds: () => 60 };
