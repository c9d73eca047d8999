// What to hit with. Damage and attacks per second are the game's, as the Minecraft Wiki lists them.

const { hold } = require('../inventory/inventory');
const { findEntities } = require('../perception/search');
const { isBystander } = require('./mobs');

/** @typedef {{ item?: string, damage: number, ticks: number }} Weapon with the ticks that a full blow takes */

/** @type {Record<string, number>} */
const TIER = { wooden: 0, golden: 0, stone: 1, copper: 1, iron: 2, diamond: 3, netherite: 4 };
/** @type {Record<string, (tier: number) => [damage: number, speed: number]>} */
const KINDS = {
  sword: (tier) => [4 + tier, 1.6],
  axe: (tier) => [[7, 9, 9, 9, 10][tier], [0.8, 0.8, 0.9, 1, 1][tier]],
  pickaxe: (tier) => [2 + tier, 1.2],
  shovel: (tier) => [2.5 + tier, 1],
};
/** A mob shrugs off blows for 10 ticks after one, so a fist is no faster than this. */
const FIST = { damage: 1, ticks: 11 };

/** @type {(bot: Bot) => Weapon} */
function bestWeapon(bot) {
  // A sword's sweep also hits whoever stands by.
  const crowded = findEntities(bot, 5).some((mob) => isBystander(bot, mob));
  /** @type {Weapon[]} */
  const weapons = bot.inventory.items().flatMap(({ name }) => {
    const [material, kind] = name.split('_');
    if (!(material in TIER && kind in KINDS) || (crowded && kind === 'sword')) return [];
    const [damage, speed] = KINDS[kind](TIER[material]);
    return [{ item: name, damage, ticks: Math.ceil(20 / speed) }];
  });
  return [FIST, ...weapons].sort((a, b) => b.damage / b.ticks - a.damage / a.ticks)[0];
}

/** @type {(ctx: Context, weapon: Weapon) => Promise<void>} */
async function draw(ctx, { item }) {
  // A tool in the hand would make the fist's quick blows weak ones.
  const harmless =
    ctx.bot.heldItem?.maxDurability && ctx.bot.inventory.items().find((stack) => !stack.maxDurability);
  if (item) await hold(ctx, item);
  else if (harmless) await hold(ctx, harmless.name);
}

module.exports = { bestWeapon, draw };
