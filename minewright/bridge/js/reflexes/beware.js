// With no armour, above easy, the bot keeps out of a cave in which it sees an archer. Interrupting is all that this has to do:
// the action begins again, and its route and its choice of ore then heed the haunt.

const { isNoted, noteHaunts } = require('../combat/haunts');
const { tacticFor } = require('../combat/mobs');
const { isCaveproof } = require('../combat/odds');
const { enemies, inSight } = require('../combat/threats');
const { inOverworld } = require('../perception/dimension');
const { feet, isDeep } = require('../perception/terrain');

/** Beyond the range at which it would fight one. */
const MARGIN = 10;

/** @type {(bot: Bot) => Entity[]} those that it had not seen before */
function archersBelow(bot) {
  if (isCaveproof(bot) || !inOverworld(bot)) return [];
  const archers = enemies(bot, MARGIN).filter(
    (mob) =>
      tacticFor(mob) === 'archer' &&
      !isNoted(mob) &&
      isDeep(bot, mob.position.floored()) &&
      inSight(bot, mob),
  );
  return archers.length && isDeep(bot, feet(bot)) ? archers : [];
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
