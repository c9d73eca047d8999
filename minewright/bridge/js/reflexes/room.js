// Throws away clutter before the inventory is full.

const { SCAFFOLDING } = require('../blocks/build');
const { BOAT } = require('../movement/boat');
const { leaveLying } = require('../combat/spoils');
const { holdings } = require('../inventory/inventory');
const { ticks } = require('../runtime/context');
const { aimAway } = require('../inventory/throwing');
const { RIGHT, THROW, click, sync } = require('../inventory/windows');
const { inOverworld } = require('../perception/dimension');
const { inCurrent } = require('../perception/water');

/** Free slots: when it acts, and how many it makes with clutter, or with dearer things. */
const [CRAMPED, ROOMY, ENOUGH] = [1, 6, 3];
const RUBBLE = new RegExp(`^(${SCAFFOLDING.join('|')})$`);
/** The stacks of it that stay, to build with. A lava sea or the void takes more. */
const [RUBBLE_KEPT, KEPT_FOR_BRIDGES] = [1, 4];
const CLUTTER =
  /^(gravel|\w*sand|\w*sandstone|calcite|\w+_basalt|\w*dripstone\w*|\w+_(seeds|sapling|leaves|tulip)|dandelion|poppy|leaf_litter|spider_eye|poisonous_potato)$/;
/** What much else is made from, or what the bot lives by. */
const USEFUL =
  /_(planks|log|wool|bed)$|^(stick|string|leather|flint|feather|wheat|bone|charcoal|torch|crafting_table|furnace|chest|redstone|lapis_lazuli)$|^(raw_copper|copper_ingot)$/;
const PRECIOUS =
  /diamond|emerald|netherite|debris|(iron|gold)_(ingot|block|ore)|^raw_(iron|gold)|^coal$|obsidian|ender|blaze|bucket|shulker|totem|arrow$/;

const POOR_TOOL = /^(?:wooden|stone)_(pickaxe|sword|axe|shovel)$/;
/** Beyond the Overworld there is no chest to go home to, and old iron would leave no slot for what it came for. */
const POOR_GEAR = /^(?:wooden|stone|iron)_(pickaxe|sword|axe|shovel|helmet|chestplate|leggings)$/;

/** The stacks to give up, least missed first. It parts with more than clutter only to get a few slots. */
function surplus(/** @type {Context} */ { bot, keep }) {
  const free = bot.inventory.emptySlotCount();
  if (free > CRAMPED) return [];
  const held = holdings(bot);
  const items = bot.inventory.items().sort((a, b) => a.count - b.count);
  const named = (/** @type {RegExp} */ kind) => items.filter(({ name }) => kind.test(name));
  const trinkets = items.filter(
    ({ name, maxDurability }) =>
      !maxDurability &&
      ![RUBBLE, CLUTTER, USEFUL, PRECIOUS].some((kind) => kind.test(name)) &&
      !(name in bot.registry.foodsByName),
  );
  const outclassed = items.filter(({ name }) => {
    const [, kind] = name.match(inOverworld(bot) ? POOR_TOOL : POOR_GEAR) ?? [];
    return kind && ['diamond', 'netherite'].some((tier) => held[`${tier}_${kind}`]);
  });
  const spare = (/** @type {import('prismarine-item').Item} */ { name, count }) => {
    if (held[name] - count < Math.max(keep[name] ?? 0, BOAT.test(name) ? 1 : 0)) return false;
    held[name] -= count;
    return true;
  };
  const kept = inOverworld(bot) ? RUBBLE_KEPT : KEPT_FOR_BRIDGES;
  const clutter = [...named(CLUTTER), ...named(RUBBLE).slice(0, -kept)].filter(spare).slice(0, ROOMY - free);
  const dearer = [...outclassed, ...trinkets]
    .filter(spare)
    .slice(0, Math.max(0, ENOUGH - free - clutter.length));
  const chosen = [...clutter, ...dearer];
  return chosen.length || free ? chosen : named(USEFUL).filter(spare).slice(0, 1);
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'make room',
  every: 20,
  seconds: 60,
  rest: 30,
  patient: true,
  // A current brings back what is thrown.
  needed: (ctx) => surplus(ctx).length && !inCurrent(ctx.bot),
  async act(ctx) {
    const { bot } = ctx;
    const { yaw } = bot.entity;
    await aimAway(ctx);
    const stacks = surplus(ctx);
    const thrown = stacks.map(({ name, count }) => `${count} ${name}`);
    bot.on('entitySpawn', leaveLying);
    try {
      for (const { slot } of stacks) await click(ctx, slot, RIGHT, THROW);
      await sync(ctx, bot.inventory);
      await ticks(ctx, 2);
    } finally {
      bot.off('entitySpawn', leaveLying);
      // Or the next throw, which goes behind it, would land in its path.
      bot.look(yaw, 0, true);
    }
    const isStill = (/** @type {(typeof stacks)[0]} */ { slot, name }) =>
      bot.inventory.slots[slot]?.name === name;
    if (stacks.length && stacks.every(isStill)) throw new Error('the server refused');
    return thrown.length ? `threw away ${thrown.join(', ')}` : undefined;
  },
};
