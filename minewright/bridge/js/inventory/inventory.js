// What the bot holds, and taking it in hand.

const { Lack } = require('../runtime/lack');
const { answered } = require('../runtime/context');

// The slots before this are the crafting grid and its result, which is not an item yet.
const FIRST_HELD_SLOT = 5;

/** @param {Bot} bot */
const stacks = (bot) => bot.inventory.slots.slice(FIRST_HELD_SLOT).filter((stack) => stack != null);

/** How many of each item the bot holds or wears. */
function holdings(/** @type {Bot} */ bot) {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { name, count } of stacks(bot)) counts[name] = (counts[name] ?? 0) + count;
  return counts;
}

/** @type {(ctx: Pick<Context, 'bot'>, item: string) => number} */
const have = ({ bot }, item) => holdings(bot)[item] ?? 0;

/** @type {(bot: Bot, before: Record<string, number>) => Record<string, number>} */
function gainsSince(bot, before) {
  const changes = Object.entries(holdings(bot)).map(([item, count]) => [item, count - (before[item] ?? 0)]);
  return Object.fromEntries(changes.filter(([, more]) => Number(more) > 0));
}

/** @type {(bot: Bot, item: string) => boolean} */
const hasRoomFor = (bot, item) =>
  bot.inventory.emptySlotCount() > 0 ||
  bot.inventory.items().some((stack) => stack.name === item && stack.count < stack.stackSize);

/**
 * @param {Context} ctx
 * @param {string | import('prismarine-item').Item} item a name, or one very stack: tools of one name can differ
 * @param {import('mineflayer').EquipmentDestination} [where]
 */
async function hold(ctx, item, where = 'hand') {
  const { bot } = ctx;
  const fits = (/** @type {import('prismarine-item').Item} */ { name, slot }) =>
    typeof item === 'string' ? name === item : slot === item.slot;
  const held = bot.inventory.slots[bot.getEquipmentDestSlot(where)];
  if (held && fits(held)) return;
  const stack = stacks(bot).findLast(fits);
  if (!stack)
    throw new Lack(`the bot holds no ${typeof item === 'string' ? item : item.name}; get one first`);
  await answered(ctx, bot.equip(stack, where));
}

/** @type {(bot: Bot, items: string[]) => number} which slot of the hotbar has one of them, or -1 */
const hotbarSlotOf = ({ inventory: { slots, hotbarStart } }, items) =>
  slots.slice(hotbarStart, hotbarStart + 9).findIndex((stack) => stack && items.includes(stack.name));

module.exports = { hotbarSlotOf, holdings, have, gainsSince, hasRoomFor, hold };
