// What to hit with. Damage and attacks per second are the game's, as the Minecraft Wiki lists them.

const { hold } = require('../inventory/inventory');
const { isFriend } = require('../manners/protection');
const { inSight } = require('../perception/sight');
const { isBystander, provoke } = require('./mobs');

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

/** A sword's sweep also hits whoever is within 3 blocks, and beside its victim. The rest is for their next steps. */
const [SWEEP, BESIDE] = [3.6, 1.6];

/** What the bot holds, and since when it has neither swung nor changed it. By the clock, as ticks come in bursts. */
const hand = { item: '', since: 0 };

/** @param {Bot} bot */
function noteHand(bot) {
  const item = bot.heldItem?.name ?? '';
  if (item !== hand.item) Object.assign(hand, { item, since: Date.now() });
}

/** @param {Bot} bot */
const watchHand = (bot) => void bot.on('physicsTick', () => noteHand(bot));

/** @type {(bot: Bot, weapon: Weapon) => boolean} */
function isCharged(bot, { ticks }) {
  noteHand(bot);
  return Date.now() - hand.since >= ticks * 50;
}

/** @type {(bot: Bot, target: Entity) => void} */
function blow(bot, target) {
  bot.attack(target);
  provoke(target);
  hand.since = Date.now();
}

/** @type {(bot: Bot, victim: Entity, whole?: Entity) => boolean} whether a blow with what it holds would, right now */
function sweepsBystander(bot, victim, whole = victim) {
  if (!bot.heldItem?.name.endsWith('_sword')) return false;
  // Through walls too, as the sweep goes.
  return Object.values(bot.entities).some((mob) => {
    if (mob === bot.entity || mob === whole || mob.position.distanceTo(bot.entity.position) > SWEEP)
      return false;
    const { x, z } = mob.position.minus(victim.position).abs();
    return Math.max(x, z) < BESIDE + (mob.width + victim.width) / 2 && isBystander(bot, mob);
  });
}

/** @type {(bot: Bot, quarry?: Entity) => Weapon} no sword while its sweep could hurt a friend or make an enemy */
function bestWeapon(bot, quarry) {
  const away = (/** @type {Entity} */ { position }) => position.distanceTo(bot.entity.position);
  const crowded = Object.values(bot.entities).some(
    (mob) =>
      mob !== bot.entity &&
      mob !== quarry &&
      away(mob) <= (isFriend(mob) && inSight(bot, mob.position.offset(0, 0.9 * mob.height, 0)) ? 5 : SWEEP) &&
      isBystander(bot, mob),
  );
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

/** @param {Bot} bot */
const isArmed = (bot) => bot.inventory.items().some(({ name }) => name.endsWith('_sword'));

module.exports = { isArmed, watchHand, bestWeapon, draw, isCharged, blow, sweepsBystander };
