const { Refusal } = require('../blocks/dig');
const { glean, harvest } = require('../blocks/harvest');
const { anyLode } = require('../crew/lodes');
const { droppers, dropsOf } = require('../inventory/loot');
const { remembered } = require('../perception/places');
const { allows } = require('../manners/protection');
const { findBlocks } = require('../perception/search');
const { BLOCK_RANGE, CROP, blocksNear, isRipe, minable } = require('../perception/targets');
const { eachTick } = require('../runtime/context');
const { nameAt } = require('../perception/terrain');
const { requireTool } = require('../inventory/tools');
const { near, travel } = require('../movement/walk');

const MAX_MISSES = 6;
const RIPENING_MINUTES = 40;
const [BY_THE_FIELD, FAR_AFIELD] = [8, 128];

/** @type {(ctx: Context, block: string, n?: number) => Promise<number>} */
async function mine(ctx, block, n = 1) {
  if (n <= 0) return 0;
  // An interrupted call may have left a drop lying, and the tool may have broken on it.
  let collected = Math.min(n, await glean(ctx, CROP.test(block) ? [] : dropsOf(ctx.bot.registry, block)));
  if (!collected) requireTool(ctx.bot, block);
  let [misses, refusals] = [0, 0];
  let trouble = `no ${block} within ${BLOCK_RANGE} blocks; call explore('${block}') first`;
  while (collected < n && misses < MAX_MISSES) {
    if (CROP.test(block) && !collected) await awaitRipening(ctx, block);
    const blocks = anyLode(block, (isFree) => minable(ctx, block, isFree));
    if (!blocks.length) break;
    const result = await harvest(ctx, blocks).catch((error) => {
      // One refusal may be a hiccup. Two mean a protected area.
      if (!(error instanceof Refusal) || refusals++) throw error;
      return 'refused';
    });
    if (result === 'collected') [collected, misses] = [collected + 1, 0];
    else if (result !== 'taken') misses++;
    if (result === 'lost') trouble = `dug ${block} but could not collect what it drops; try another place`;
    if (result === 'unreachable')
      trouble = `could not reach any ${block}; call explore('${block}') for others`;
  }
  if (collected) return collected;
  const accept = (/** @type {Vec3} */ cell) => !allows(ctx.bot, 'dig', cell);
  if (!misses && findBlocks(ctx.bot, [block], { radius: BLOCK_RANGE, accept }).length)
    trouble = `the ${block} nearby is protected or part of something built; call explore('${block}') for others`;
  const sources = misses ? [] : droppers(ctx.bot.registry, block);
  throw new Error(sources.length ? `${trouble}, or mine ${sources.join(' or ')}, which drops it` : trouble);
}

/** @type {(ctx: Context, crop: string) => Promise<void>} returns at once if none grows nearby */
async function awaitRipening(ctx, crop) {
  const { bot } = ctx;
  // Fight by fight, a night's wait would take the bot out of sight of what it sowed.
  const [sown] = remembered(bot, ({ kind, name }) => kind === 'built' && name === crop);
  const away = sown?.position.distanceTo(bot.entity.position);
  if (away > BY_THE_FIELD && away < FAR_AFIELD && !minable(ctx, crop).length)
    await travel(ctx, near(sown.position, BY_THE_FIELD / 2));
  const field = blocksNear(ctx, crop, { count: 256 });
  const growing = () => field.filter((cell) => nameAt(bot, cell) === crop);
  const over = () => !growing().length || growing().some((cell) => isRipe(bot, cell));
  if (!over()) await eachTick(ctx, (tick) => tick % 20 === 0 && (over() || tick > RIPENING_MINUTES * 1200));
  if (!over())
    throw new Error(
      `no ${crop} ripened in ${RIPENING_MINUTES} minutes; it needs light, or use bone_meal on it`,
    );
}

/** @type {(ctx: Context, block: string, n?: number) => number} */
const seconds = (_task, block, n = 1) =>
  300 + 60 * Math.max(n, 0) + (CROP.test(block) ? 60 * RIPENING_MINUTES : 0);

module.exports = { mine, seconds };
