// Whose each drop is. The game does not say, so a drop is the bot's only if the bot saw how it came to be there,
// or saw an owner throw it. What is a mate's is the bot's too.

const { diggers } = require('../runtime/activity');
const { real } = require('../../../system/clock');
const { isByMate, isMate, matesBlocks } = require('../crew/mates');
const { isGift } = require('./gifts');
const { isCrafted } = require('./handiwork');
const { inHomestead } = require('./homesteads');
const { noticeSpared } = require('./spared');
const { isOwnKill } = require('../perception/blows');
const { players, stackOf, throwerOf } = require('../perception/drops');
const { dimension, onCrossing } = require('../perception/dimension');
const { AIR, LIQUID, centre } = require('../perception/terrain');

/**
 * @typedef {import('prismarine-item').Item} Item
 * @typedef {{ place: Vec3, at: number }} Happening
 * @typedef {Happening & { isOwn(): boolean }} Cause judged only if a drop appears by it, as most leave none
 * @typedef {{ own: WeakSet<Entity>, owed: Item[], returning: boolean }} Belongings
 */

/** A drop appears this near to its cause, and a server tells of the two this far apart, in either order. */
const [SPREAD, LAG_MS] = [2.5, 1000];
const REACH = 6;
/** Further off, a drop has only come into view. */
const WITNESSED = 24;
/** What a death scatters lies this near, and for this long. */
const [GRAVE, DESPAWN_MS] = [10, 300_000];
/** How long a server may take to send the land and the drops round a new life. */
const REBIRTH_MS = 5000;
/** A player takes what is within 1.4 blocks across, and the bot does not keep to the middle of a cell. */
const BERTH = 2;
/** Solid blocks that break with nobody digging them, and what leaves a drop without dying. */
const COMES_DOWN = /_leaves$|^(cactus|bamboo|gravel|(red_)?sand|pointed_dripstone|cocoa)$/;
const SHEDS = /^(chicken|sheep|mooshroom|piglin|fishing_bobber|falling_block|eye_of_ender)$/;

/** @type {WeakMap<Bot, Belongings>} */
const watched = new WeakMap();
/** What the bot has thrown to a mate, and keeps off on any server. @type {WeakSet<Entity>} */
const handed = new WeakSet();

/** @param {Bot} bot */
function watchDrops(bot) {
  /** @type {Belongings} */
  const belongings = { own: new WeakSet(), owed: [], returning: false };
  watched.set(bot, belongings);
  /** @type {Cause[]} */
  const causes = [];
  /** @type {(Happening & { drop: Entity })[]} */
  let unexplained = [];
  /** @type {(Happening & { dimension: string })[]} by the game's clock */
  const graves = [];
  let rebornAt = -Infinity;
  const isByGrave = (/** @type {Vec3} */ place) =>
    graves.some(
      (grave) =>
        Date.now() - grave.at < DESPAWN_MS &&
        grave.dimension === dimension() &&
        grave.place.distanceTo(place) < GRAVE,
    );
  const isRecent = (/** @type {Happening} */ { at }) => real.now() - at < LAG_MS;
  const away = (/** @type {Vec3} */ place) => place.distanceTo(bot.entity.position);

  /** @type {(cause: Cause, place: Vec3) => boolean} */
  const explains = (cause, place) =>
    cause.place.distanceTo(place) < SPREAD && isRecent(cause) && cause.isOwn();

  /** @type {(place: Vec3, isOwn: () => boolean) => void} */
  function noteCause(place, isOwn) {
    if (away(place) > WITNESSED) return;
    const cause = { place, isOwn, at: real.now() };
    while (causes.length && !isRecent(causes[0])) causes.shift();
    causes.push(cause);
    for (const found of unexplained)
      if (isRecent(found) && explains(cause, found.place)) belongings.own.add(found.drop);
  }
  /** A mob, a bobber or falling sand may leave a drop, which is the bot's unless somebody has a better claim. */
  const mayYield = (/** @type {Entity} */ { type, name, position }) =>
    type !== 'player' &&
    name !== 'item' &&
    away(position) < WITNESSED &&
    !inHomestead(bot, position.floored()) &&
    (away(position) < REACH || !isAttended(bot, position));

  bot.on('blockUpdate', (was, { type, position }) => {
    if (!was || was.type === type || AIR.test(was.name) || LIQUID.test(was.name)) return;
    const dug =
      (diggers.has(bot) && away(centre(position)) < REACH + 1) ||
      (isByMate(bot, centre(position)) && !isAttended(bot, position));
    if (!dug && was.boundingBox === 'block' && !COMES_DOWN.test(was.name)) return;
    noteCause(centre(position), () => dug || !(inHomestead(bot, position) || isAttended(bot, position)));
  });
  // A mate tells of a block only a moment later, and till then it would make a homestead of the land around.
  bot.on('blockUpdate', (was, { type, name, position }) => {
    if (was?.type === type) return;
    if (!isCrafted(name)) matesBlocks.delete(String(position));
    else if (!isCrafted(was?.name) && isByMate(bot, centre(position)) && !isAttended(bot, position))
      matesBlocks.add(String(position));
  });
  const noteEnd = (/** @type {Entity} */ entity) =>
    noteCause(entity.position.clone(), () => isOwnKill(entity) || mayYield(entity));
  bot.on('entityDead', noteEnd).on('entityGone', noteEnd);
  bot.on(
    'death',
    () => void graves.push({ place: bot.entity.position.clone(), at: Date.now(), dimension: dimension() }),
  );
  const noteRebirth = () => {
    rebornAt = real.now();
  };
  bot.on('death', noteRebirth).on('spawn', noteRebirth);
  // So it does on the far side of a portal.
  onCrossing(noteRebirth);
  bot.on('entitySpawn', (drop) => {
    if (drop.name !== 'item') return;
    const place = drop.position.clone();
    const thrower = throwerOf(bot, place);
    if (thrower && (thrower === bot.entity ? belongings.returning : !isMate(thrower))) return;
    const isNear = (/** @type {Vec3} */ other) => other.distanceTo(place) < SPREAD;
    // After a death the server shows what was scattered afresh: at once, or as the bot comes back to it.
    const isShownAgain = away(place) > WITNESSED || real.now() - rebornAt < REBIRTH_MS;
    const isOwn =
      thrower ||
      causes.some((cause) => explains(cause, place)) ||
      (isShownAgain && isByGrave(place)) ||
      Object.values(bot.entities).some(
        (one) => SHEDS.test(one.name ?? '') && isNear(one.position) && mayYield(one),
      );
    if (isOwn) belongings.own.add(drop);
    else unexplained = [...unexplained.filter(isRecent), { drop, place, at: real.now() }];
  });
  bot.on('playerCollect', (collector, drop) => {
    const stack = collector === bot.entity && isOthersDrop(bot, drop) && stackOf(drop);
    if (!stack) return;
    belongings.owed.push(stack);
    noticeSpared('drops', stack.name, drop.position);
  });
}

/** @type {(bot: Bot, place: Vec3) => boolean} whether a player who is not of the crew could reach it */
const isAttended = (bot, place) =>
  players(bot).some(
    (player) => player !== bot.entity && !isMate(player) && player.position.distanceTo(place) < REACH + 2,
  );

/** @type {(bot: Bot, entity: Entity) => boolean} never, where builds are not spared */
const isOthersDrop = (bot, entity) =>
  entity.name === 'item' && watched.get(bot)?.own.has(entity) === false && !isGift(entity);

/** @type {(bot: Bot, entity: Entity) => boolean} */
const isLeftLying = (bot, entity) => handed.has(entity) || isOthersDrop(bot, entity);

/** @param {Entity} drop */
const leaveForMate = (drop) => void handed.add(drop);

/** @type {(bot: Bot, drop: Entity) => void} it is the bot's, though the bot may not have seen it thrown */
function adopt(bot, drop) {
  handed.delete(drop);
  watched.get(bot)?.own.add(drop);
}

/** @type {(bot: Bot) => (cell: Vec3) => boolean} the test of whether standing in a cell would pick one up */
function byOthersDrops(bot) {
  const drops = Object.values(bot.entities).filter((entity) => isLeftLying(bot, entity));
  return ({ x, y, z }) =>
    drops.some(
      ({ position }) =>
        Math.abs(position.x - x - 0.5) <= BERTH &&
        Math.abs(position.z - z - 0.5) <= BERTH &&
        Math.abs(position.y - y - 1) < 2,
    );
}

/** @type {(bot: Bot) => Item[]} what the bot has picked up of others', and not yet put back */
const owed = (bot) => watched.get(bot)?.owed ?? [];

/** @type {(bot: Bot, work: () => Promise<void>) => Promise<void>} what the bot throws meanwhile stays others' */
async function whileReturning(bot, work) {
  const belongings = /** @type {Belongings} */ (watched.get(bot));
  belongings.returning = true;
  await work().finally(() => {
    belongings.returning = false;
  });
}

module.exports = { watchDrops, isLeftLying, leaveForMate, adopt, byOthersDrops, owed, whileReturning };
