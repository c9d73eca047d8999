// Whether a fight is one to get out of, by a rough price in health for each enemy.

const { isAfloat } = require('../movement/footwork');
const { feet } = require('../perception/terrain');
const { wayFrom } = require('./melee');
const { hasTrident, struckWithin, tacticFor, ticksSinceShot } = require('./mobs');
const { hasShield } = require('./shield');
const { distance, gunners, threats, wayTo } = require('./threats');
const { bestWeapon } = require('./weapons');

const FRAIL = 10;
/** The health that arrows take for each block swum. */
const SWIM_PRICE = 0.6;
/** A trident does twice an arrow's harm, and comes half as often again. */
const TRIDENT = 3;
/** Armour does nothing against her, and the poison goes on when she is dead. */
const WITCH_PRICE = 7;
/** With this little left, one more burst of fireballs and its flames may be the last. */
const SCORCHED = { shielded: 8, bare: 12 };
/** Each further blaze shoots from where the shield is not. Counting more would keep a healed bot in hiding. */
const [PER_BLAZE, MOST_BLAZES] = [2, 3];
/** What each that is fought at arm's length costs, where that is more than a zombie. Armour is no help against a hoglin's toss. @type {Record<string, number>} */
const BRAWL_PRICE = {
  wither_skeleton: 5,
  hoglin: 20,
  blaze: 4,
  piglin: 3,
  zombified_piglin: 3,
  zombie_pigman: 3,
};
/** Turning its back on an archer this near costs more than finishing the fight. */
const TOO_NEAR_TO_RUN = 4.5;
const DAMAGE = { peaceful: 0, easy: 0.7, normal: 1, hard: 1.5 };
/** The share of a monster's blow that one piece stops, on average. @type {Record<string, number>} */
const STOPS = {
  leather: 0.05,
  golden: 0.09,
  copper: 0.08,
  chainmail: 0.1,
  iron: 0.13,
  diamond: 0.18,
  netherite: 0.18,
};

/** @param {Bot} bot */
const exposure = (bot) =>
  bot.inventory.slots
    .slice(5, 9)
    .reduce((left, piece) => left - (STOPS[piece?.name.split('_')[0] ?? ''] ?? 0), 1);

/** @param {Bot} bot */
const isArmoured = (bot) => bot.inventory.slots.slice(5, 9).filter(Boolean).length >= 2;

/** On easy, keeping out of caves until it has armour costs far more time than it saves. @param {Bot} bot */
const isCaveproof = (bot) => /peaceful|easy/.test(bot.game.difficulty) || isArmoured(bot);

/** The others can be kept at arm's length, but arrows cannot. */
function isLosing(/** @type {Bot} */ bot) {
  const foes = threats(bot);
  // There is no running from an enderman.
  if (foes.some(({ name }) => name === 'enderman')) return false;
  const shielded = hasShield(bot);
  const blazes = Math.min(gunners(bot).filter(({ name }) => name === 'blaze').length, MOST_BLAZES);
  if (blazes && bot.health <= SCORCHED[shielded ? 'shielded' : 'bare'] + PER_BLAZE * (blazes - 1))
    return true;
  if (!foes.length) return false;
  if (!shielded && foes.some((mob) => tacticFor(mob) === 'bomb' && isTrappedBy(bot, mob))) return true;
  if (foes.some((mob) => hasTrident(mob) && ticksSinceShot(mob) < 60 && !wayTo(bot, mob))) return true;
  const archers = foes.filter(
    (mob) => tacticFor(mob) === 'archer' && (struckWithin(mob, 5) || bot.health <= FRAIL || wayTo(bot, mob)),
  );
  if (foes.length === 1 && archers.length === 1 && distance(bot, archers[0]) < TOO_NEAR_TO_RUN) return false;
  const { damage, ticks } = bestWeapon(bot);
  const secondsPerKill = ticks / damage;
  const swim = archers.length && isAfloat(bot) ? SWIM_PRICE * distance(bot, archers[0]) : 0;
  const others = foes.filter((mob) => tacticFor(mob) !== 'archer');
  let price = others.reduce((sum, { name = '' }) => sum + (BRAWL_PRICE[name] ?? 2), 0) * exposure(bot);
  // Each archer shoots for as long as those before it take to kill.
  for (const [before, mob] of archers.entries()) {
    const missiles = (1.5 + secondsPerKill + swim) * (hasTrident(mob) ? TRIDENT : 1) * exposure(bot);
    price += mob.name === 'witch' ? WITCH_PRICE : (before + 1) * missiles * (shielded ? 0.5 : 1);
  }
  const left = bot.health - (DAMAGE[bot.game.difficulty] ?? 1) * price;
  return (archers.length > 0 || others.length > 1 || bot.health <= 6) && left < 5;
}

/** @type {(bot: Bot, creeper: Entity) => boolean} in a dead end there is no running from a lit fuse */
function isTrappedBy(bot, creeper) {
  const end = wayFrom(bot, [creeper], distance(bot, creeper) + 4).at(-1);
  return end !== undefined && end.distanceTo(feet(bot)) < 3 && Boolean(wayTo(bot, creeper));
}

module.exports = { FRAIL, isArmoured, isCaveproof, isLosing };
