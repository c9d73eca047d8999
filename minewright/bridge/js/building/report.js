// Says what is still wrong when the builder can do no more, in words that a model can act on.

const { holdings } = require('../inventory/inventory');
const { nameAt } = require('../perception/terrain');
const { Lack } = require('../runtime/lack');
const { isSecond } = require('./plan');
const { isAir } = require('./states');

/**
 * @typedef {import('./site').Job} Job
 * @typedef {InstanceType<typeof import('./site').Site>} Site
 */

const [MAX_REASONS, MAX_CELLS] = [5, 3];
/** @type {Record<string, string>} */
const MADE_BY = {
  water: "use('water_bucket', position)",
  lava: "use('lava_bucket', position)",
  farmland: 'use a hoe on dirt',
  dirt_path: 'use a shovel on grass',
};

/** @type {(bot: Bot, job: Job) => string} */
function reasonFor(bot, { cell, state, failure }) {
  if (failure) return failure.message;
  if (isAir(state)) return `${nameAt(bot, cell)} is there, which cannot be dug; fill it first`;
  if (!state.item) return `no item places it${state.name in MADE_BY ? `; ${MADE_BY[state.name]}` : ''}`;
  return 'it has no block to stand on or hang from, or no room for its other half';
}

/** @type {(site: Site) => Error | undefined} a Lack, if materials or tools ran out */
function shortfall(site) {
  const { bot } = site.ctx;
  const wrong = [...new Set([...site.wrong(), ...site.scaffolds.values()])];
  if (!wrong.length) return;
  const held = holdings(bot);
  const missing = Object.entries(site.needs()).filter(([item, count]) => count > (held[item] ?? 0));
  const lacks = missing.map(([item, count]) => `${count - (held[item] ?? 0)} ${item}`).join(', ');
  // Without the materials, much else has nothing to stand on.
  const explained = wrong.filter(
    ({ state, failure }) => failure || (!isSecond(state) && (!missing.length || !state.item)),
  );
  const groups = Map.groupBy(explained, (job) => reasonFor(bot, job).replace(` at ${job.cell}`, ''));
  const reasons = [...groups].slice(0, MAX_REASONS).map(([reason, jobs]) => {
    const named = jobs
      .slice(0, MAX_CELLS)
      .map(({ cell, state, temporary }) => `${temporary ? 'scaffolding' : state.name} at ${cell}`);
    return `${named.join(', ')}${jobs.length > MAX_CELLS ? ` and ${jobs.length - MAX_CELLS} more` : ''}: ${reason}`;
  });
  if (lacks)
    reasons.unshift(`the bot lacks ${lacks}; get that, and call it again with the same cells to go on`);
  const count = site.jobs.size > 1 ? `${wrong.length} of ${site.jobs.size} cells are not done: ` : '';
  const isLack = lacks || wrong.some(({ failure }) => failure instanceof Lack);
  return new (isLack ? Lack : Error)(count + reasons.join('. '));
}

module.exports = { shortfall };
