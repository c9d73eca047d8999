// Building beside mates, who each have a plan of their own on the same site.

const { SCAFFOLDING } = require('../blocks/build');
const { bearsMate, isMate, matesAround, matesBlocks } = require('../crew/mates');
const { isBuilt } = require('../perception/places');
const { nameAt } = require('../perception/terrain');
const { MARGIN } = require('./site');
const { occupied } = require('./work');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 */

/** @type {(bot: Bot, job: Job) => boolean} in the cell to fill, or on the block to dig */
const isMateInTheWay = (bot, { cell, deed }) =>
  deed === 'dig'
    ? bearsMate(bot, cell)
    : deed === 'place' && matesAround(bot).length > 0 && occupied(bot, cell, isMate);

/** @type {(bot: Bot, cell: Vec3) => boolean} */
const isMatesScaffolding = (bot, cell) =>
  matesBlocks.has(String(cell)) &&
  !isBuilt(bot, cell) &&
  SCAFFOLDING.includes(nameAt(bot, cell).replace('grass_block', 'dirt'));

/** @type {(site: Site, job: Job) => void} once all mates have left the site, what they left standing is rubble */
function spareMatesScaffolding(site, { cell }) {
  const { bot } = site.ctx;
  const isAtWork = matesAround(bot).some(({ position }) => site.distanceTo(position.floored()) <= MARGIN);
  if (isAtWork && isMatesScaffolding(bot, cell)) throw new Error("a mate's scaffolding stands there");
}

module.exports = { isMateInTheWay, isMatesScaffolding, spareMatesScaffolding };
