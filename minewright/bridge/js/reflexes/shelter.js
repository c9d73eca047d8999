// When a fight is going badly, gets clear, walls itself in, and stays there until it has healed.

const { BOWSHOT, noteHaunts } = require('../combat/haunts');
const { Unsound, hide, planHideout } = require('../combat/hideout');
const { isPoisoned } = require('../combat/effects');
const { tread } = require('../combat/ledges');
const { slanted, wayFrom } = require('../combat/melee');
const { hasTrident, isYoung, tacticFor } = require('../combat/mobs');
const { canHit, distance, enemies, inSight, threats } = require('../combat/threats');
const { FRAIL, isLosing } = require('../combat/odds');
const { HEALS_AT } = require('../inventory/food');
const { isAfloat, nextOn } = require('../movement/footwork');
const { notice } = require('../runtime/notices');
const { eachTick, unless } = require('../runtime/context');
const { feet, groundAt, swimming } = require('../perception/terrain');
const { isBereft, isLoaded, openGrave } = require('./graves');
const eat = require('./eat');
const { inOverworld } = require('../perception/dimension');

const HEALED = 18;
const HIDEOUTS = 3;
/** From dusk until the sun has burnt what walks at night. */
const isNight = (/** @type {Bot} */ { time }) => time.timeOfDay > 12_500 || time.timeOfDay < 300;
/** How long it waits for enemies outside to wander off. Underground it can dig away from them instead. */
const SIEGE_MS = { outdoors: 20_000, underground: 10_000 };
const REMINDER_MS = 60_000;
/** With this little left, the first arrow, blast or fall may be the last. */
const SICK = 6;
/** In radians, from straight at what it swims from. */
const SIDELONG = 2.1;

/** Only the Overworld has a night to fear. @param {Bot} bot */
function isOutdoors(bot) {
  const { x, y, z } = feet(bot);
  return inOverworld(bot) && groundAt(bot, x, z) < y + 6;
}

/** Back from a death in the night, it would only die again. It risks that just for things that lie close by. */
function mustLieLow(/** @type {Bot} */ bot) {
  if (!isBereft(bot) || !isNight(bot) || !isOutdoors(bot)) return false;
  const grave = openGrave(bot);
  return !(grave && isLoaded(bot, grave));
}

/** Too weak to go on, though no enemy is in sight. */
function isUnfit(/** @type {Bot} */ bot) {
  if (bot.game.difficulty === 'peaceful') return false;
  const shouldRest = () => (isOutdoors(bot) ? isNight(bot) : bot.food >= HEALS_AT);
  const isSick = bot.health <= SICK && (isPoisoned(bot) || shouldRest());
  return (isSick || mustLieLow(bot)) && !isAfloat(bot) && !threats(bot).length;
}

/** @type {(bot: Bot, mob: Entity) => number} how soon it could be here, if it does not shoot from where it is */
function ticksAway(bot, mob) {
  if (/archer|gunner/.test(tacticFor(mob) ?? '') || (distance(bot, mob) > 6 && !inSight(bot, mob)))
    return Infinity;
  const quick = /spider|vindicator|hoglin/.test(mob.name ?? '') || isYoung(bot, mob);
  return (distance(bot, mob) - 1.5) / (quick ? 0.22 : 0.14);
}

/** Runs until there is time to dig in, and gives the plan for it. A hole that a mob gets into is a grave. */
async function getClear(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  /** @type {Vec3[]} */
  let way = [];
  /** @type {ReturnType<typeof planHideout>} */
  let plan;
  await eachTick(ctx, (tick) => {
    let over = false;
    if (tick % 4 === 1) {
      const near = enemies(bot, BOWSHOT);
      way = near.length ? wayFrom(bot, near, 2 * BOWSHOT) : [];
      const thrower = isAfloat(bot) && near.find((mob) => hasTrident(mob) && inSight(bot, mob));
      if (thrower) way = slanted(bot, thrower, SIDELONG) ?? way;
      // There is no digging in while it swims, so it keeps going.
      over = way.length < 3 || tick > (isAfloat(bot) ? 600 : 200);
      const shotAt = near.some(
        (mob) => tacticFor(mob) === 'archer' && distance(bot, mob) < BOWSHOT && inSight(bot, mob),
      );
      const found = tick % 8 === 1 || over ? planHideout(ctx) : undefined;
      // A quick one is worth an arrow.
      if (
        found &&
        (over || !shotAt || found.ticks < 40) &&
        near.every((mob) => ticksAway(bot, mob) > found.ticks)
      )
        plan = found;
    }
    tread(bot, over || plan ? undefined : nextOn(bot, way));
    return over || Boolean(plan);
  });
  return plan;
}

/** @param {Context} ctx */
async function recover(ctx) {
  const { bot } = ctx;
  const { x, y, z } = feet(bot);
  const outdoors = isOutdoors(bot);
  const healing = () => bot.health < HEALED && (bot.food >= HEALS_AT || isPoisoned(bot));
  const helpless = () => outdoors && isNight(bot) && (bot.health <= FRAIL || isBereft(bot));
  const siege = outdoors ? SIEGE_MS.outdoors : SIEGE_MS.underground;
  const pause = () =>
    eachTick(ctx, (tick) => {
      bot.setControlState('jump', swimming(bot));
      return tick >= 10;
    });
  let remindAt = 0;
  for (let until = Date.now() + siege; ; await pause()) {
    if (eat.needed(ctx)) await eat.act(ctx);
    if (healing() || helpless()) until = Math.max(until, Date.now() + siege / 3);
    else if (Date.now() > until || !enemies(bot, BOWSHOT).some((mob) => distance(bot, mob) < BOWSHOT)) break;
    if (Date.now() < remindAt) continue;
    const wait = healing()
      ? 'it has healed'
      : helpless()
        ? `daylight, as it ${bot.health <= FRAIL ? 'is hurt and hungry' : 'has lost its things'}`
        : 'the monsters leave';
    notice(`Sheltering at ${x}, ${y}, ${z} with ${Math.round(bot.health)} health, until ${wait}.`);
    remindAt = Date.now() + REMINDER_MS;
  }
  if (remindAt) notice(`Done sheltering, with ${Math.round(bot.health)} health.`);
}

/** @type {(ctx: Context) => Promise<string>} */
async function lieLow(ctx) {
  const { bot } = ctx;
  const plan = await getClear(ctx);
  // Out on the water, distance is the only shelter.
  if (!plan && (!isAfloat(bot) || threats(bot).length))
    throw new Error('there was no time or place to dig in');
  const cornered = () =>
    plan ? enemies(bot, 0).some((mob) => distance(bot, mob) < 2 && canHit(bot, mob)) : threats(bot).length;
  const [began, health] = [Date.now(), Math.round(bot.health)];
  const safe = await unless(ctx, cornered, async (unseen) => {
    if (plan) await hide(unseen, plan);
    await recover(unseen);
  });
  if (!safe) throw new Error('a mob got too close');
  if (!plan) return `swam out of danger, and has ${Math.round(bot.health)} health`;
  return `sheltered for ${Math.round((Date.now() - began) / 1000)} seconds, from ${health} health to ${Math.round(bot.health)}`;
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'take shelter',
  every: 4,
  // A whole night.
  seconds: 660,
  rest: 4,
  yields: ({ duty }) => duty === 'escort',
  needed: ({ bot }) => isLosing(bot) || isUnfit(bot),
  async act(ctx) {
    const { bot } = ctx;
    if (!isOutdoors(bot)) noteHaunts(threats(bot), { hasFled: true });
    // To give up is to turn and fight, so a hideout that will not close is left for another.
    for (let tries = 1; ; tries++) {
      try {
        return await lieLow(ctx);
      } catch (error) {
        if (!(error instanceof Unsound) || tries === HIDEOUTS) throw error;
      }
    }
  },
};
