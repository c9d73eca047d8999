// When to hold up a shield. A player behind one can barely move and cannot strike, so it is only for the moment of need.

const { incoming, isBlockable } = require('./fireballs');
const { hasTrident, isSwelling, tacticFor, ticksSinceShot } = require('./mobs');
const { distance } = require('./threats');

const OFF_HAND = 45;
/** A shield works 5 ticks after it is raised. The rest is for the delay of the line. */
const LEAD_TICKS = 9;
/** A fuse burns for 30 ticks. A bot that is not this far off by the second figure will not get clear. */
const [BLAST, TOO_LATE_TICKS] = [5, 14];
const MISSILE_SPEED = 1.5;
/** With more health than this, an arrow costs less than stopping for it. */
const STURDY = 14;
const GRAPPLING = 1.7;
/** These close in too fast, or hit too hard, to be waited for at arm's length. @type {Record<string, number>} */
const GUARDED_FROM = {
  enderman: 6,
  wither_skeleton: 2.6,
  hoglin: 3.2,
  zoglin: 3.2,
  piglin: 2.6,
  zombified_piglin: 2.6,
  zombie_pigman: 2.6,
  blaze: 2.3,
};

/** @type {WeakSet<Bot>} */
const raisers = new WeakSet();

/** @param {Bot} bot */
const hasShield = (bot) => bot.inventory.slots[OFF_HAND]?.name === 'shield';

/** @type {(bot: Bot, raised: boolean) => void} */
function holdUp(bot, raised) {
  if (raised === raisers.has(bot)) return;
  if (raised) raisers.add(bot);
  else raisers.delete(bot);
  if (raised) bot.activateItem(true);
  else bot.deactivateItem();
}

/** @type {(bot: Bot, source: Vec3) => boolean} whether it is up, and well turned that way */
function isShieldedFrom(bot, source) {
  const { x, z } = source.minus(bot.entity.position);
  return raisers.has(bot) && Math.cos(Math.atan2(-x, -z) - bot.entity.yaw) > 0.4;
}

/** @type {(bot: Bot, archer: Entity) => boolean} each shoots at a steady rate, so a shot is in the air or about to be */
function isShooting(bot, archer) {
  if (archer.name === 'witch' || (bot.health > STURDY && !hasTrident(archer))) return false;
  const period = hasTrident(archer) || bot.game.difficulty === 'hard' ? 40 : 60;
  const since = ticksSinceShot(archer);
  return since < distance(bot, archer) / MISSILE_SPEED + 2 || Math.abs(since - period) < LEAD_TICKS;
}

/** @type {(mob: Entity, fireball: import('./fireballs').Incoming) => boolean} one that has just passed would turn the bot round */
const isBehind = (mob, { spot, way }) => spot.minus(mob.position).unit().dot(way) > 0.7;

class Shield {
  /** @type {Map<Entity, number>} when each fuse was lit */
  #fuses = new Map();

  /** @type {(bot: Bot, foes: Entity[], canStrike: boolean) => Entity | undefined} whom to hold it up against */
  wardOff(bot, foes, canStrike) {
    if (!hasShield(bot)) return;
    for (const mob of foes) {
      if (!isSwelling(bot, mob)) this.#fuses.delete(mob);
      else if (!this.#fuses.has(mob)) this.#fuses.set(mob, Date.now());
    }
    const isBursting = (/** @type {Entity} */ mob) =>
      Date.now() - (this.#fuses.get(mob) ?? Infinity) > TOO_LATE_TICKS * 50 && distance(bot, mob) < BLAST;
    const bomb = foes.find(isBursting);
    const fireball = incoming(bot).find((one) => isBlockable(one) && one.ticks <= LEAD_TICKS);
    if (fireball && !bomb) return foes.find((mob) => isBehind(mob, fireball)) ?? fireball.ball;
    if (bomb || canStrike || foes.some((mob) => isSwelling(bot, mob))) return bomb;
    return foes.find((mob) =>
      tacticFor(mob) === 'archer'
        ? isShooting(bot, mob)
        : distance(bot, mob) <
          (GUARDED_FROM[mob.name ?? ''] ?? (tacticFor(mob) === 'brawler' ? GRAPPLING : 0)),
    );
  }
}

module.exports = { LEAD_TICKS, Shield, hasShield, holdUp, isShieldedFrom };
