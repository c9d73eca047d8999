const { isAlive, isYoung } = require('../combat/mobs');
const { claim, mobKey, unclaimedMobs } = require('../crew/claims');
const { deeds, isInLove } = require('../perception/deeds');
const { have, hold } = require('../inventory/inventory');
const { Lack } = require('../runtime/lack');
const { findEntities } = require('../perception/search');
const { MOB_RANGE, isShunned, shun } = require('../perception/targets');
const { ticks, within } = require('../runtime/context');
const { approach, offer } = require('./uses/mobs');
const { travel } = require('../movement/walk');

/** @type {Record<string, string[]>} */
const FEED = require('../../../game/facts.json').feed;
/** An animal looks for a mate within 8 blocks. */
const TOGETHER = 5;
const MAX_LURES = 40;
const COURTSHIP_TICKS = 400;

/** @type {WeakMap<object, number>} how many had been bred when each call began, before any reflex broke in */
const bredAtFirst = new WeakMap();

/** @type {(ctx: Context, kind: string) => Promise<void>} */
async function breed(ctx, kind) {
  if (!FEED[kind]) throw new Error(`the bot can breed only ${Object.keys(FEED).join(', ')}`);
  const before = bredAtFirst.get(ctx.call) ?? deeds.bred[kind] ?? 0;
  bredAtFirst.set(ctx.call, before);
  const isBorn = () => deeds.bred[kind] > before;
  while (!isBorn()) {
    const pair = closestPair(ctx, kind);
    if (!pair.every((mob) => claim(mobKey(mob), 'action'))) continue;
    const hungry = pair.filter((mob) => !isInLove(mob));
    const food = FEED[kind].find((item) => have(ctx, item) >= hungry.length);
    if (!food) throw new Lack(`breeding needs 2 ${FEED[kind].join(' or ')}; get them first`);
    if (hungry.length) await lure(ctx, food, pair);
    for (const mob of hungry) {
      const fed = (await approach(ctx, mob)) && (await offer(ctx, food, mob));
      shun(ctx, mob);
      if (!fed) break;
    }
    if (!pair.every(isInLove)) continue;
    await within(ctx, COURTSHIP_TICKS, isBorn);
    if (!isBorn()) throw new Error(`both were fed, but no young ${kind} came; they may be kept apart`);
  }
}

/** @type {(ctx: Context, kind: string) => Entity[]} of adults that may be ready, with any that was fed already */
function closestPair(ctx, kind) {
  const { bot } = ctx;
  const adults = unclaimedMobs(findEntities(bot, 2 * MOB_RANGE)).filter(
    (mob) =>
      mob.name === kind && isAlive(mob) && !isYoung(bot, mob) && (isInLove(mob) || !isShunned(ctx, mob)),
  );
  const effort = (/** @type {Entity[]} */ pair) =>
    gap(pair) + pair[0].position.distanceTo(bot.entity.position) / 4 - 100 * pair.filter(isInLove).length;
  const pairs = adults.flatMap((one, index) => adults.slice(index + 1).map((other) => [one, other]));
  if (pairs.length) return pairs.reduce((best, pair) => (effort(pair) < effort(best) ? pair : best));
  throw new Error(
    `no two adults that are ready to breed are near; they rest for 5 minutes, or explore('${kind}') finds others`,
  );
}

const gap = (/** @type {Entity[]} */ [one, other]) => one.position.distanceTo(other.position);

/** @type {(ctx: Context, food: string, pair: Entity[]) => Promise<void>} leads the first to the second */
async function lure(ctx, food, pair) {
  const [follower, mate] = pair;
  for (let lures = 0; lures < MAX_LURES && gap(pair) > TOGETHER; lures++) {
    const ahead = follower.position.plus(
      mate.position
        .minus(follower.position)
        .unit()
        .scaled(TOGETHER + 1),
    );
    await travel(ctx, {
      heuristic: (cell) => 2 * cell.xzDistanceTo(ahead),
      isEnd: (cell) => cell.xzDistanceTo(ahead) < 1.5,
    });
    await hold(ctx, food);
    await ticks(ctx, 30);
  }
}

module.exports = { breed, seconds: () => 300 };
