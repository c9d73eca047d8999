// What the builder fetches for itself: dirt for scaffolding, and materials that it has dug out and left lying.

const { scaffolding } = require('../blocks/build');
const { harvest } = require('../blocks/harvest');
const { holdings } = require('../inventory/inventory');
const { digsRock } = require('../inventory/tools');
const { walkUp } = require('../movement/stance');
const { droppedName, findEntities } = require('../perception/search');
const { minable } = require('../perception/targets');
const { UP, centre, feet, isSolid } = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { confirmed } = require('../runtime/context');
const { leave } = require('./exit');

/** @typedef {InstanceType<typeof import('./site').Site>} Site */

/** How far from the work dirt is dug, clear of its scaffolding and its doorstep. */
const CLEARANCE = 5;
/** How far up or down it goes for it. */
const CLIMB = 12;
const MAX_MISSES = 3;

/** @param {Site} site */
const spareBlocks = (site) => scaffolding(site.ctx).reduce((sum, { count }) => sum + count, 0);

/** @type {(site: Site, wanted: number) => Promise<void>} until it has so many blocks to spare, if it can */
async function digScaffolding(site, wanted) {
  const { bot, keep } = site.ctx;
  await leave(site);
  const ctx = { ...site.ctx, keep: { ...keep, dirt: Infinity } };
  const level = feet(bot).y;
  const accept = (/** @type {Vec3} */ cell) =>
    site.distanceTo(cell) >= CLEARANCE &&
    Math.abs(cell.y - level) <= CLIMB &&
    !isSolid(bot, cell.plus(UP)) &&
    !isLiquid(bot, cell.plus(UP));
  // Turf first, so that it scrapes the ground and digs no pit.
  const sources = ['grass_block', 'dirt', ...(digsRock(bot) ? ['stone', 'netherrack'] : [])];
  for (const source of sources) {
    for (let misses = 0; spareBlocks(site) < wanted && misses < MAX_MISSES; ) {
      const [cells, had] = [minable(ctx, source, accept), spareBlocks(site)];
      if (!cells.length) break;
      await harvest(ctx, cells);
      if (spareBlocks(site) <= had) misses++;
    }
  }
}

/** @type {(site: Site) => Promise<boolean>} on foot only. Says whether it got any that the plan lacks */
async function pickUpMaterials(site) {
  const { ctx } = site;
  const { bot } = ctx;
  const [needs, held] = [site.needs(), holdings(bot)];
  const lacking = Object.keys(needs).filter((item) => needs[item] > (held[item] ?? 0));
  if (!lacking.length) return false;
  const drops = findEntities(bot, 32).filter(
    (drop) =>
      drop.name === 'item' && site.distanceTo(drop.position) < 3 && lacking.includes(droppedName(drop) ?? ''),
  );
  const gained = () => lacking.some((item) => holdings(bot)[item] !== held[item]);
  for (const drop of drops) {
    const accept = (/** @type {Vec3} */ from) =>
      centre(from).xzDistanceTo(drop.position) < 1.2 && Math.abs(from.y + 0.5 - drop.position.y) < 1;
    if (drop.isValid && (await walkUp(ctx, drop.position.floored(), { accept })))
      await confirmed(ctx, () => !drop.isValid && gained(), 1000);
  }
  return gained();
}

module.exports = { spareBlocks, digScaffolding, pickUpMaterials };
