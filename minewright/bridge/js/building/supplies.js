// What the builder fetches for itself: dirt for scaffolding, and materials that it has dug out and left lying.

const { scaffolding } = require('../blocks/build');
const { harvest } = require('../blocks/harvest');
const { holdings } = require('../inventory/inventory');
const { walkUp } = require('../movement/stance');
const { follow } = require('../movement/walk');
const { droppedName, findEntities } = require('../perception/search');
const { minable } = require('../perception/targets');
const { UP, centre, isSolid } = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { confirmed } = require('../runtime/context');
const { Lack } = require('../runtime/lack');
const { exitFrom } = require('./exit');

/** @typedef {InstanceType<typeof import('./site').Site>} Site */

/** How far from the work dirt is dug, clear of its scaffolding and its doorstep. */
const CLEARANCE = 5;
const MAX_MISSES = 3;

/** @param {Site} site */
const spareBlocks = (site) => scaffolding(site.ctx).reduce((sum, { count }) => sum + count, 0);

/** @type {(site: Site, needed: number, wanted: number) => Promise<void>} until it has so many blocks to spare */
async function fetchDirt(site, needed, wanted) {
  const { bot, keep } = site.ctx;
  await follow(site.ctx, /** @type {import('../movement/route').Step[]} */ (exitFrom(site).path.slice(1)));
  const ctx = { ...site.outside, keep: { ...keep, dirt: Infinity } };
  const accept = (/** @type {Vec3} */ cell) =>
    site.distanceTo(cell) >= CLEARANCE && !isSolid(bot, cell.plus(UP)) && !isLiquid(bot, cell.plus(UP));
  for (let misses = 0; spareBlocks(site) < wanted && misses < MAX_MISSES; ) {
    // Turf first, so that it scrapes the ground and digs no pit.
    const turf = minable(ctx, 'grass_block', accept);
    const cells = turf.length ? turf : minable(ctx, 'dirt', accept);
    if (!cells.length) break;
    if ((await harvest(ctx, cells)) !== 'collected') misses++;
  }
  if (spareBlocks(site) < needed)
    throw new Lack(`it takes ${needed} spare dirt for scaffolding, and none can be dug nearby`);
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

module.exports = { spareBlocks, fetchDirt, pickUpMaterials };
