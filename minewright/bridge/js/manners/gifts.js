// What passes between the bot and its owners, counted when the server shows who picked it up.

const { real } = require('../../../system/clock');
const { stackOf, throwerOf } = require('../perception/drops');
const { isOwner } = require('../perception/owners');

/**
 * @typedef {{ from: string, at: number }} Gift
 * @typedef {{ to: string, item: string, count: number, onTaken(count: number): void }} Offer
 */

/** What an owner throws from further off is not meant for the bot. */
const EARSHOT = 16;
/** A death scatters items as if they were thrown, and a server tells of the two this far apart, in either order. */
const LAG_MS = 1000;
/** People often throw first, and then say "take this". */
const FRESH_MS = 60_000;

/** The drops that an owner threw. @type {Map<Entity, Gift>} */
const gifts = new Map();
/** Those that the bot has picked up, and not yet been asked about. @type {(Gift & { item: string, count: number })[]} */
let receipts = [];
/** What the bot has thrown, and nobody has picked up. By name, as drops merge. @type {Offer | undefined} */
let offer;

/** @param {Bot} bot */
function watchGifts(bot) {
  /** @type {WeakMap<Entity, number>} */
  const died = new WeakMap();
  bot.on('entitySpawn', (drop) => {
    const thrower = drop.name === 'item' ? throwerOf(bot, drop.position) : undefined;
    if (!thrower?.username || !isOwner(thrower) || real.now() - (died.get(thrower) ?? -Infinity) < LAG_MS)
      return;
    if (thrower.position.distanceTo(bot.entity.position) <= EARSHOT)
      gifts.set(drop, { from: thrower.username, at: real.now() });
  });
  bot.on('entityDead', (victim) => {
    died.set(victim, real.now());
    for (const [drop, { from, at }] of gifts)
      if (from === victim.username && real.now() - at < LAG_MS) gifts.delete(drop);
  });
  bot.on('entityGone', (drop) => void gifts.delete(drop));
  // mineflayer's own event leaves out the count.
  bot._client.on('collect', ({ collectedEntityId, collectorEntityId, pickupItemCount: count }) => {
    const [drop, collector] = [bot.entities[collectedEntityId], bot.entities[collectorEntityId]];
    const item = drop?.name === 'item' && stackOf(drop)?.name;
    if (!item) return;
    const gift = gifts.get(drop);
    if (gift && collector === bot.entity)
      receipts = [...receipts.filter(isFresh), { ...gift, item, count, at: Date.now() }];
    if (offer?.item !== item) return;
    const taken = Math.min(count, offer.count);
    offer.count -= taken;
    if (collector?.username === offer.to) offer.onTaken(taken);
  });
}

const isFresh = (/** @type {Gift} */ { at }) => Date.now() - at < FRESH_MS;

/** @param {Entity} drop */
const isGift = (drop) => gifts.has(drop);

/** @type {(name: string) => Entity[]} those that still lie there */
const giftsFrom = (name) => [...gifts].flatMap(([drop, { from }]) => (from === name ? [drop] : []));

/** What the bot has lately picked up of that owner's. Each is told only once. */
function takeReceipts(/** @type {string} */ name) {
  const theirs = receipts.filter(({ from }) => from === name);
  receipts = receipts.filter((receipt) => !theirs.includes(receipt));
  return theirs.filter(isFresh);
}

/** Watches who picks up what the bot is about to throw. */
function makeOffer(/** @type {Offer} */ made) {
  offer = made;
  return made;
}

module.exports = { watchGifts, isGift, giftsFrom, takeReceipts, makeOffer };
