// Calling an action again after a reflex. Most work toward a state, so the same call is right, but `mine` counts.

const { perform } = require('../actions');
const { amountOf } = require('../building/states');
const { footing } = require('../combat/clutch');
const { keepTo } = require('../combat/ground');
const { endClaims } = require('../crew/claims');
const { kindsOf } = require('../perception/targets');
const { have } = require('../inventory/inventory');
const { dropsOf } = require('../inventory/loot');
const { centre, eyes, feet } = require('../perception/terrain');

/**
 * @typedef {InstanceType<typeof import('./index').Reflexes>} Reflexes
 * @typedef {import('../building/plan').Wanted} Wanted
 */

const REACH = 6;
/** @type {Record<string, Context['duty']>} */
const DUTIES = { come: 'escort', follow: 'escort', guard: 'escort', stay: 'post' };
/** These are done on the spot, so the bot goes on standing its ground. */
const ON_THE_SPOT = /^(strike|shoot|raiseShield|stare|eat|equip)$/;

/** @type {(reflexes: Reflexes, ctx: Context, block: string, n?: number) => Promise<unknown>} */
function mineThrough(reflexes, ctx, block, n = 1) {
  const { bot } = ctx;
  const kinds = kindsOf(block);
  let dug = 0;
  /** @type {import('mineflayer').BotEvents['blockUpdate']} */
  const noteDug = (was, now) => {
    const gone = was && kinds.includes(was.name) && now.name !== was.name;
    if (gone && centre(now.position).distanceTo(eyes(bot)) < REACH) dug++;
  };
  const drops = dropsOf(bot.registry, block);
  const held = () => drops.reduce((sum, item) => sum + have(ctx, item), 0);
  const before = held();

  /** @param {Context} attempt */
  async function mineTheRest(attempt) {
    // Neither count will do alone: a block may drop several items, and a drop may still be lying there.
    const done = drops.length ? Math.max(0, Math.min(dug, held() - before)) : dug;
    if (!done) return perform(attempt, 'mine', [block, n]);
    // `mine` fails only when it gets nothing at all.
    const more = await perform(attempt, 'mine', [block, n - done]).catch(() =>
      attempt.signal.throwIfAborted(),
    );
    return done + Number(more ?? 0);
  }

  bot.on('blockUpdate', noteDug);
  return reflexes.guard(ctx, mineTheRest).finally(() => bot.off('blockUpdate', noteDug));
}

/**
 * Or a full inventory would have the last few stairs thrown away as clutter.
 * @type {(reflexes: Reflexes, blocks: Wanted[], work: () => Promise<unknown>) => Promise<unknown>}
 */
function sparingMaterials(reflexes, blocks, work) {
  const { keep } = reflexes;
  const spared = { ...keep };
  for (const { state } of blocks)
    if (state.item) spared[state.item] = (spared[state.item] ?? 0) + amountOf(state.chosen);
  reflexes.keep = spared;
  return work().finally(() => {
    reflexes.keep = keep;
  });
}

/** @type {(reflexes: Reflexes, ctx: Context, name: string, args: unknown[]) => Promise<unknown>} */
function performThrough(reflexes, ctx, name, args) {
  if (name === 'standGround') keepTo(/** @type {Vec3 | undefined} */ (args[0]) ?? footing(ctx.bot));
  else if (!ON_THE_SPOT.test(name)) keepTo(undefined);
  if (name === 'mine') return mineThrough(reflexes, ctx, .../** @type {[string, number?]} */ (args));
  const call = { from: feet(ctx.bot) };
  const { dimension } = ctx.bot.game;
  /** @param {Context} attempt */
  async function performHere(attempt) {
    // Its arguments are about the dimension that it was called in.
    if (name !== 'goThrough' && ctx.bot.game.dimension !== dimension)
      throw new Error(`the bot has left ${dimension}, and is now in ${ctx.bot.game.dimension}`);
    return perform(attempt, name, args);
  }
  const work = () => reflexes.guard({ ...ctx, call }, performHere).finally(() => endClaims('action'));
  if (name in DUTIES) return reflexes.onDuty(DUTIES[name], work);
  return name === 'build' ? sparingMaterials(reflexes, /** @type {Wanted[]} */ (args[0]), work) : work();
}

module.exports = { performThrough };
