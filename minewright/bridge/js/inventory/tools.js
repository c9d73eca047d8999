// Which tool to dig with, and how long it takes.

const { Lack } = require('../runtime/lack');
const { silkChanges } = require('./loot');

/**
 * @typedef {import('prismarine-block').Block} Block
 * @typedef {import('prismarine-item').Item} Item
 */

const TIERS = ['wooden', 'stone', 'copper', 'golden', 'iron', 'diamond', 'netherite'];
const tier = (/** @type {{ name: string }} */ tool) => TIERS.indexOf(tool.name.split('_')[0]);

/** The best pickaxe gives way to slower ones at the first, and is for ore alone at the second. */
const [LOW_USES, LAST_USES] = [24, 4];

/** @type {(bot: Bot) => Item[]} best first */
const pickaxes = (bot) =>
  bot.inventory
    .items()
    .filter(({ name }) => name.endsWith('_pickaxe'))
    .sort((a, b) => tier(b) - tier(a));

/** @type {(bot: Bot, uses: number) => Item | undefined} the best pickaxe, if it has no twin and is that worn */
function wornBest(bot, uses) {
  const [best, next] = pickaxes(bot);
  return best && next?.name !== best.name && best.maxDurability - best.durabilityUsed <= uses
    ? best
    : undefined;
}

/** One of wood or stone is not worth keeping. */
function keptForOre(/** @type {Bot} */ bot) {
  const best = wornBest(bot, LAST_USES);
  return best && tier(best) >= TIERS.indexOf('iron') ? best : undefined;
}

/** @type {(bot: Bot) => boolean} whether it has a pickaxe to make way with */
const digsRock = (bot) => pickaxes(bot).some((pickaxe) => pickaxe !== keptForOre(bot));

/** @type {(bot: Bot) => void} */
function requirePickaxe(bot) {
  if (digsRock(bot)) return;
  const kept = keptForOre(bot);
  const why = kept ? `the last uses of the ${kept.name} are kept for ore` : 'rock needs a pickaxe';
  throw new Lack(`${why}; craft a stone_pickaxe to dig on with`);
}

/** @type {(bot: Bot, tool: Item, block: string) => boolean} whether it would get stone for cobblestone, or ore for coal */
const spoils = (bot, tool, block) =>
  silkChanges(bot.registry, block) && enchantments(bot, tool).some(({ name }) => name === 'silk_touch');

/**
 * The fastest tool that gets the drop, if it beats a hand. A slow one loses more time than a new one takes to make.
 * @param {Bot} bot
 * @param {Block} block
 * @param {boolean} [wanted] whether the block is dug for its drop, and not just to make way
 */
function toolFor(bot, block, wanted = block.name.endsWith('_ore')) {
  const time = (/** @type {number | null} */ tool) => block.digTime(tool, false, false, false);
  const kept = wanted ? undefined : keptForOre(bot);
  const tools = bot.inventory
    .items()
    .filter((item) => item !== kept && (/_(pickaxe|axe|shovel)$/.test(item.name) || block.harvestTools));
  const spared = wornBest(bot, LOW_USES);
  const spoiling = tools.filter((tool) => spoils(bot, tool, block.name));
  /** @type {(tool: Item) => number} */
  const reluctance = (tool) => 2 * Number(spoiling.includes(tool)) + Number(tool === spared);
  // Among equals, the one in hand or on the hotbar, or it would swap twins at every block.
  const handiness = (/** @type {Item} */ tool) => (tool === bot.heldItem ? 100 : tool.slot);
  const faster = tools
    .filter(
      (tool) => time(tool.type) < time(null) && !(wanted && !block.harvestTools && spoiling.includes(tool)),
    )
    .sort(
      (a, b) => reluctance(a) - reluctance(b) || time(a.type) - time(b.type) || handiness(b) - handiness(a),
    );
  return faster.find(({ type }) => block.canHarvest(type)) ?? faster[0];
}

/** @type {(bot: Bot, name: string, options?: { anyDrop?: boolean }) => void} throws unless digging that block would give its usual drop */
function requireTool(bot, name, { anyDrop = false } = {}) {
  const { diggable, hardness, harvestTools } = bot.registry.blocksByName[name];
  if (!diggable || hardness === null || hardness < 0 || /^(water|lava|\w*air)$/.test(name)) {
    throw new Error(`${name} cannot be dug`);
  }
  if (!harvestTools) return;
  const able = bot.inventory.items().filter(({ type }) => harvestTools[type]);
  if (able.some((tool) => anyDrop || !spoils(bot, tool, name))) return;
  const [cheapest] = Object.keys(harvestTools)
    .map((id) => bot.registry.items[Number(id)])
    .sort((a, b) => tier(a) - tier(b));
  const plain = able.length ? ', without Silk Touch' : '';
  throw new Lack(
    `${name} needs ${/^[aeiou]/.test(cheapest.name) ? 'an' : 'a'} ${cheapest.name} or better${plain}; craft one first`,
  );
}

/** From 1.20.5 an item's enchantments come in a form that breaks digTime (mineflayer#3589). */
function enchantments(/** @type {Bot} */ bot, /** @type {Item | null} */ item) {
  /** @type {Item['enchants'] | { enchantments: { id: number, level: number }[] }} */
  const given = item?.enchants ?? [];
  return [given].flat().flatMap((entry) =>
    'enchantments' in entry
      ? /** @type {{ id: number, level: number }[]} */ (entry.enchantments).map(({ id, level }) => ({
          name: bot.registry.enchantments[id]?.name,
          lvl: level,
        }))
      : [entry],
  );
}

/** @type {(bot: Bot, block: Block, submerged: boolean) => number} with what is in hand, where the bot is now */
function digTicks(bot, block, submerged) {
  const { heldItem, entity } = bot;
  const boosts = enchantments(bot, heldItem);
  return (
    block.digTime(heldItem?.type ?? null, false, submerged, !entity.onGround, boosts, entity.effects) / 50
  );
}

/** @type {(bot: Bot, block: Block) => number} to dig it for its drop, standing under water */
const ticksOnBottom = (bot, block) =>
  block.digTime(toolFor(bot, block, true)?.type ?? null, false, true, false) / 50;

module.exports = { enchantments, ticksOnBottom, toolFor, requireTool, digsRock, requirePickaxe, digTicks };
