// With no armour, the bot keeps out of a cave in which it sees an archer. On easy, it does so only when it is hurt, or
// is shot by one that it cannot get at. Interrupting is all that this has to do: the action begins again, and its
// route and its choice of ore then heed the haunt.

const { isNoted, noteHaunts } = require('../combat/haunts');
const { struckWithin, tacticFor } = require('../combat/mobs');
const { FRAIL, isArmoured, isCaveproof } = require('../combat/odds');
const { enemies, inSight, wayTo } = require('../combat/threats');
const { inOverworld } = require('../perception/dimension');
const { feet, isDeep } = require('../perception/terrain');

/** Beyond the range at which it would fight one. */
const MARGIN = 10;

/** @type {(bot: Bot) => Entity[]} those that it had not seen before */
function archersBelow(bot) {
  if (isArmoured(bot) || !inOverworld(bot)) return [];
  const archers = enemies(bot, MARGIN).filter(
    (mob) =>
      tacticFor(mob) === 'archer' &&
      !isNoted(mob) &&
      isDeep(bot, mob.position.floored()) &&
      inSight(bot, mob),
  );
  const isFeared = (/** @type {Entity} */ mob) =>
    !isCaveproof(bot) || bot.health <= FRAIL || (struckWithin(mob, 5) && !wayTo(bot, mob));
  return archers.length && isDeep(bot, feet(bot)) ? archers.filter(isFeared) : [];
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'keep clear of archers',
  every: 10,
  seconds: 5,
  rest: 5,
  yields: ({ duty }) => duty,
  needed: ({ bot }) => !bot.currentWindow && archersBelow(bot).length,
  async act({ bot }) {
    const archers = archersBelow(bot);
    noteHaunts(archers, { hasFled: false });
    return archers.length ? `keeps clear of a cave with a ${archers[0].name}` : undefined;
  },
};
