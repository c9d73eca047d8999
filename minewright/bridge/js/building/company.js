// Building beside mates, who each have a plan of their own on the same site.

const { isMate, matesAround, matesScaffolding } = require('../crew/mates');
const { MARGIN } = require('./site');
const { occupied } = require('./work');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 */

/** @type {(bot: Bot, job: Job) => boolean} */
const isMateInTheWay = (bot, { cell, deed }) =>
  deed === 'place' && matesAround(bot).length > 0 && occupied(bot, cell, isMate);

/** @type {(site: Site, job: Job) => void} once all mates have left the site, what they left standing is rubble */
function spareMatesScaffolding(site, { cell }) {
  const isAtWork = matesAround(site.ctx.bot).some(
    ({ position }) => site.distanceTo(position.floored()) <= MARGIN,
  );
  if (isAtWork && matesScaffolding.has(String(cell))) throw new Error("a mate's scaffolding stands there");
}

module.exports = { isMateInTheWay, spareMatesScaffolding };
