// Which enemies matter right now. One behind a wall, or one that neither side can get at, does not.

const { findWay, isAfloat } = require('../movement/footwork');
const { velocityOf } = require('../perception/motion');
const { ownersAround } = require('../perception/owners');
const { eyes, groundAt } = require('../perception/terrain');
const { isWater } = require('../perception/water');
const { isInWater } = require('./diving');
const { hasTrident, hurtAt, isAlive, struckWithin, tacticFor, ticksSinceShot } = require('./mobs');

const REACH = 3;
/** How near each kind may come: about as far as it gets while a weapon is drawn, or as it shoots well. */
const WARY = { brawler: 6, archer: 14, gunner: 5, bomb: 8, flier: 5, terror: 12 };
/** An archer that has just hit the bot matters from this far. */
const LONG_SHOT = 24;
/** An angry enderman covers this while a sword is drawn and charged, and a hoglin while the bot digs in. @type {Record<string, number>} */
const RUSH = { enderman: 12, hoglin: 11 };
/** In blocks a tick. */
const RUNNING = 0.15;
/** A blaze fires every 9 seconds or so, and a ghast every 3. */
const VOLLEY_TICKS = 200;
const GHAST_RANGE = 64;

/** Mobs to pay no heed to, each until a time. @type {WeakMap<Entity, number>} */
const ignored = new WeakMap();

/** @type {(mob: Entity, seconds: number) => void} */
const ignore = (mob, seconds) => void ignored.set(mob, Date.now() + seconds * 1000);

/** @type {(bot: Bot, mob: Entity) => number} */
const distance = (bot, mob) => bot.entity.position.distanceTo(mob.position);

/** @type {(from: Vec3, mob: Entity) => Vec3} the point of the mob's box that is nearest */
function nearestPoint(from, { position, width, height }) {
  return from
    .max(position.offset(-width / 2, 0, -width / 2))
    .min(position.offset(width / 2, height, width / 2));
}

/** @type {(bot: Bot, from: Vec3, mob: Entity) => boolean} */
const sees = (bot, from, mob) =>
  [0.85, 0.3].some((share) => {
    const line = mob.position.offset(0, share * mob.height, 0).minus(from);
    return !bot.world.raycast(from, line.unit(), line.norm());
  });

/** @type {(bot: Bot, mob: Entity) => boolean} */
const inSight = (bot, mob) => sees(bot, eyes(bot), mob);

/** @type {(bot: Bot, mob: Entity, from?: Vec3, reach?: number) => boolean} */
const canHit = (bot, mob, from = eyes(bot), reach = REACH) =>
  nearestPoint(from, mob).distanceTo(from) <= reach && sees(bot, from, mob);

/** @param {Bot} bot */
const isWet = (bot) => isAfloat(bot) || isInWater(bot, bot.entity);

/** @type {(bot: Bot, mob: Entity) => Vec3[] | undefined} over open ground, to where the bot could hit it */
function wayTo(bot, mob) {
  const owners = ownersAround(bot);
  // A monster in the water is left there: it must come out, or be kept away from.
  const staysDry = tacticFor(mob) && isInWater(bot, mob) && !isWet(bot);
  const price = (/** @type {Vec3} */ cell) => {
    if (staysDry && isWater(bot, cell)) return Infinity;
    // Players who overlap push each other.
    if (owners.some(({ position }) => position.distanceTo(cell.offset(0.5, 0, 0.5)) < 1.1)) return Infinity;
    const from = cell.offset(0.5, 1.62, 0.5);
    return canHit(bot, mob, from, REACH - 0.7) ? 0 : 1 + from.distanceTo(mob.position);
  };
  // Water is dear, and a search that began in it would spend itself on looking for a way round.
  const haste = isAfloat(bot) ? 0.2 : undefined;
  const { cells, cost } = findWay(bot, price, { effort: 20 + 4 * distance(bot, mob), haste });
  return cost ? undefined : cells;
}

/** @type {(bot: Bot, margin: number) => Entity[]} seen or not, within that much of their range, nearest first */
function enemies(bot, margin) {
  const near = Object.values(bot.entities).filter((mob) => {
    const tactic = tacticFor(mob);
    if (!tactic || !isAlive(mob)) return false;
    const range =
      (tactic === 'archer' && struckWithin(mob, 8)) || (hasTrident(mob) && ticksSinceShot(mob) < 60)
        ? LONG_SHOT
        : (RUSH[mob.name ?? ''] ?? WARY[tactic]);
    return distance(bot, mob) < range + margin;
  });
  return near.sort((a, b) => distance(bot, a) - distance(bot, b));
}

/** @type {(bot: Bot, enderman: Entity) => boolean} an angry one does not show at whom, and it may be the dragon */
function isAfterAnother(bot, enderman) {
  const isFought = struckWithin(enderman, 30) || Date.now() - hurtAt(enderman) < 30_000;
  const closing = velocityOf(enderman).dot(bot.entity.position.minus(enderman.position).unit());
  return !isFought && distance(bot, enderman) > REACH && closing < RUNNING;
}

/** @type {(bot: Bot, mob: Entity) => boolean} in daylight a spider starts no fight, nor a drowned with one who is dry; a tiny slime is harmless */
function isPlacid(bot, mob) {
  if (mob.name === 'slime' && mob.width < 1) return distance(bot, mob) > REACH;
  if (mob.name === 'enderman') return isAfterAnother(bot, mob);
  if (bot.time.timeOfDay > 12_000 || struckWithin(mob, 30)) return false;
  if (mob.name === 'drowned') return !isWet(bot) && ticksSinceShot(mob) > 100;
  if (mob.name !== 'spider') return false;
  const { x, y, z } = mob.position.floored();
  return distance(bot, mob) > 2 && groundAt(bot, x, z) < y;
}

/** @type {(bot: Bot, mob: Entity) => boolean} */
const isHeeded = (bot, mob) =>
  (ignored.get(mob) ?? 0) < Date.now() || distance(bot, mob) < 2 || struckWithin(mob, 0.5);

/** @type {(bot: Bot, margin?: number) => Entity[]} nearest first */
const threats = (bot, margin = 0) =>
  enemies(bot, margin).filter((mob) => isHeeded(bot, mob) && !isPlacid(bot, mob) && inSight(bot, mob));

/** @type {(bot: Bot) => Entity[]} the blazes and ghasts in sight that have fired lately, however far, nearest first */
const gunners = (bot) =>
  enemies(bot, Infinity).filter(
    (mob) => tacticFor(mob) === 'gunner' && ticksSinceShot(mob) < VOLLEY_TICKS && inSight(bot, mob),
  );

/** @type {(bot: Bot) => Entity[]} within their range, whether or not they have fired, nearest first */
const ghastsInSight = (bot) =>
  enemies(bot, GHAST_RANGE).filter((mob) => mob.name === 'ghast' && inSight(bot, mob));

module.exports = {
  ...{ REACH, ignore, isHeeded, isPlacid, distance, nearestPoint, inSight, canHit },
  ...{ wayTo, enemies, threats, gunners, ghastsInSight },
};
