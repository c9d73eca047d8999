// The blocks and mobs that a name stands for, and which of them are near enough to act on.

const { hauntNear } = require('../combat/haunts');
const { mayHit } = require('../combat/mobs');
const { unclaimedMobs } = require('../crew/claims');
const { placeAt, remembered, stands } = require('./places');
const { FRIENDS, mayTake } = require('../manners/protection');
const { findBlocks, findEntities } = require('./search');
const { AIR, FALLS, LIQUID, UP, borders, isPortalPart, isSolid, nameAt, touchesLava } = require('./terrain');
const { isSource } = require('./water');

const BLOCK_RANGE = 32;
const MOB_RANGE = 16;
/** How far the bot goes back to something that it remembers. */
const RECALL_RANGE = 1000;
const CANDIDATES = 32;
const SHUNNED_FOR_MS = 300_000;
const CROP = /^(wheat|carrots|potatoes|beetroots|nether_wart)$/;

/** @type {(block: string) => string[]} an ore is the same ore in deepslate */
function kindsOf(block) {
  const ore = block.replace(/^deepslate_/, '');
  return block.endsWith('_ore') ? [ore, `deepslate_${ore}`] : [block];
}

/** @type {(target: Vec3 | Entity) => string} */
const keyOf = (target) => ('id' in target ? `mob ${target.id}` : String(target));

/** @type {(ctx: Context, target: Vec3 | Entity) => void} leaves it alone for a while */
function shun({ unreachable }, target) {
  for (const [key, until] of unreachable) if (until < Date.now()) unreachable.delete(key);
  unreachable.set(keyOf(target), Date.now() + SHUNNED_FOR_MS);
}

/** @type {(ctx: Context, target: Vec3 | Entity) => boolean} */
const isShunned = ({ unreachable }, target) => (unreachable.get(keyOf(target)) ?? 0) > Date.now();

/** @type {(bot: Bot, cell: Vec3) => boolean} the bot's own walls, the floor under them and a portal's frame are no quarry */
const isStructure = (bot, cell) =>
  (nameAt(bot, cell) === 'obsidian' && isPortalPart(bot, cell)) ||
  [0, 1, 2, 3, 4, 5]
    .map((up) => cell.offset(0, up, 0))
    .some(
      (part) =>
        placeAt(bot, part)?.kind === 'built' && isSolid(bot, part) && nameAt(bot, part) !== 'farmland',
    );

/** @type {(bot: Bot, cell: Vec3) => boolean} a crop's states run from sown to ripe */
const isRipe = (bot, cell) =>
  bot.world.getBlockStateId(cell) === bot.registry.blocksByName[nameAt(bot, cell)].maxStateId;

/** @type {(bot: Bot, cell: Vec3) => boolean} whether it is a source that a bucket can get at */
const isPool = (bot, cell) =>
  isSource(bot, cell) && !isSolid(bot, cell.plus(UP)) && !LIQUID.test(nameAt(bot, cell.plus(UP)));

/**
 * The nearest such blocks that the bot could act on. None is beside lava, and no ore is where monsters are too much for it.
 * @param {Context} ctx
 * @param {string} block
 * @param {{ radius?: number, count?: number, accept?: (cell: Vec3) => boolean }} [options]
 */
function blocksNear(ctx, block, { radius = BLOCK_RANGE, count = CANDIDATES, accept = () => true } = {}) {
  const { bot } = ctx;
  const isUsable = /^(water|lava)$/.test(block)
    ? (/** @type {Vec3} */ cell) => isPool(bot, cell)
    : (/** @type {Vec3} */ cell) =>
        !AIR.test(block) && !touchesLava(bot, cell) && !(block.endsWith('_ore') && hauntNear(cell));
  return findBlocks(bot, kindsOf(block), {
    ...{ radius, count },
    accept: (cell) => !isShunned(ctx, cell) && isUsable(cell) && accept(cell) && mayTake(bot, cell),
  });
}

/** @type {(ctx: Context, name: string, range?: number) => Vec3[]} where it remembers that block or biome, nearest first */
function recalled(ctx, name, range = RECALL_RANGE) {
  const { bot } = ctx;
  const places = remembered(
    bot,
    (place) => /^(ore|station|chest|biome)$/.test(place.kind) && kindsOf(name).includes(place.name),
  );
  for (const place of places) {
    // Shunned, so that it does not draw the bot back again as soon as it is out of view.
    const isUseless = () => !stands(bot, place) || touchesLava(bot, place.position);
    if (bot.world.getColumnAt(place.position) && isUseless()) shun(ctx, place.position);
  }
  return places
    .map(({ position }) => position)
    .filter((cell) => !isShunned(ctx, cell) && cell.distanceTo(bot.entity.position) < range);
}

/** @type {(ctx: Context, block: string, suits?: (cell: Vec3) => boolean) => Vec3[]} beside water or under sand only if all are, and no unripe crop */
function minable(ctx, block, suits = () => true) {
  const { bot } = ctx;
  if (CROP.test(block)) return blocksNear(ctx, block, { accept: (cell) => suits(cell) && isRipe(bot, cell) });
  const isWild = (/** @type {Vec3} */ cell) => suits(cell) && !isStructure(bot, cell);
  const accept = (/** @type {Vec3} */ cell) =>
    isWild(cell) && !borders(bot, cell, LIQUID) && !FALLS.test(nameAt(bot, cell.plus(UP)));
  const easy = blocksNear(ctx, block, { accept });
  return easy.length ? easy : blocksNear(ctx, block, { accept: isWild });
}

/** @type {(ctx: Context, mob: string, radius?: number) => Entity[]} nearest first, and none that is somebody's or that a mate is after */
const mobsNear = (ctx, mob, radius = MOB_RANGE) =>
  unclaimedMobs(findEntities(ctx.bot, radius)).filter(
    (entity) =>
      entity.name === mob && !isShunned(ctx, entity) && (FRIENDS.test(mob) || mayHit(ctx.bot, entity)),
  );

module.exports = {
  ...{ BLOCK_RANGE, MOB_RANGE, RECALL_RANGE, CROP },
  ...{ kindsOf, shun, isShunned, isRipe, isStructure, blocksNear, recalled, minable, mobsNear },
};
