// Buckets and rods. The server acts on whatever the bot looks at, so each needs a clear view of the surface.

const { cellsAlong, lineUp } = require('./aiming');
const { WEED } = require('./blocks');
const { dig, uncover } = require('../../blocks/dig');
const { have, hold, holdings } = require('../../inventory/inventory');
const { isSource } = require('../../perception/water');
const { requireAllowed } = require('../../manners/protection');
const { noteScaffolding } = require('../../perception/deeds');
const { inLine } = require('../../perception/sight');
const { shun } = require('../../perception/targets');
const { confirmed, ticks, within } = require('../../runtime/context');
const {
  AIR,
  DOWN,
  LIQUID,
  SIDES,
  UP,
  centre,
  eyes,
  feet,
  isSolid,
  nameAt,
} = require('../../perception/terrain');
const { near, nearest, steer, travel } = require('../../movement/walk');
const { uninterrupted } = require('../../inventory/windows');

const SPREADING_TICKS = 30;
const SETTLING_TICKS = 12;
// A bite comes within 30 s under the open sky, and takes twice as long under a roof.
const BITE_TICKS = 1600;

/** @type {(cell: Vec3) => Vec3} */
const surface = (cell) => cell.offset(0.5, 0.8, 0.5);

/**
 * Goes to stand by one of the pools, and returns that one.
 * @param {Context} ctx
 * @param {Vec3[]} pools
 * @param {boolean} onTheEdge whether it must stand right at the edge, and not just in reach
 */
async function goToBank(ctx, pools, onTheEdge) {
  const { bot } = ctx;
  const poolFrom = (/** @type {Vec3} */ from) =>
    pools.find((pool) => from.y === pool.y + 1 && from.xzDistanceTo(pool) === 1) ??
    pools.find(
      (pool) =>
        !onTheEdge && near(pool, 2.5).isEnd(from) && inLine(bot, from.offset(0.5, 1.62, 0.5), surface(pool)),
    );
  const isEnd = (/** @type {Vec3} */ from) => isSolid(bot, from.plus(DOWN)) && Boolean(poolFrom(from));
  const pool = (await travel(ctx, { ...nearest(bot, pools), isEnd })) && poolFrom(feet(bot));
  if (!pool) {
    for (const cell of pools) shun(ctx, cell);
    const name = nameAt(bot, pools[0]);
    throw new Error(`could not reach the ${name}; call explore('${name}') for more`);
  }
  await steer(ctx, [feet(bot)]);
  // A plant stops the server's ray, though not the bot's.
  for (const cell of [
    feet(bot),
    feet(bot)
      .plus(pool.minus(feet(bot)).scaled(0.5))
      .rounded(),
    pool.plus(UP),
  ]) {
    const name = nameAt(bot, cell);
    if (!AIR.test(name) && !LIQUID.test(name) && !bot.registry.blocksByName[name].hardness)
      await dig(ctx, cell);
  }
  return pool;
}

/** @type {(ctx: Context, item: string, point: Vec3) => Promise<void>} */
async function aim(ctx, item, point) {
  await hold(ctx, item);
  await ctx.bot.lookAt(point, true);
  // The server hears where the bot looks only after the next tick.
  await ticks(ctx, 2);
}

/** @type {(ctx: Context, bucket: string, point: Vec3) => Promise<boolean>} whether it was filled or emptied */
async function swing(ctx, bucket, point) {
  await aim(ctx, bucket, point);
  const before = have(ctx, bucket);
  ctx.bot.activateItem();
  const changed = await confirmed(uninterrupted(ctx), () => have(ctx, bucket) < before, 2000);
  await ticks(uninterrupted(ctx), 1);
  return changed;
}

/** @type {(ctx: Context, pools: Vec3[], vessel?: string) => Promise<void>} */
async function scoop(ctx, pools, vessel = 'bucket') {
  const pool = await goToBank(ctx, pools, false);
  requireAllowed(ctx.bot, 'dig', pool);
  const name = nameAt(ctx.bot, pool);
  if (await swing(ctx, vessel, surface(pool))) return;
  shun(ctx, pool);
  throw new Error(
    `the ${vessel} did not fill with the ${name} at ${pool}; call it again to try another place`,
  );
}

/** @type {(ctx: Context, cell: Vec3) => Promise<void>} from that cell and no other */
async function scoopAt(ctx, cell) {
  const { bot } = ctx;
  const name = nameAt(bot, cell);
  const requireSource = () => {
    if (!isSource(bot, cell))
      throw new Error(`the ${name} at ${cell} is flowing, and only a source fills a bucket`);
  };
  requireSource();
  requireAllowed(bot, 'dig', cell);
  const point = await lineUp(ctx, cell, false);
  requireSource();
  if (!(await swing(ctx, 'bucket', point)))
    throw new Error(`the bucket did not fill with the ${name} at ${cell}`);
}

/** @type {(ctx: Context, bucket: string, cell: Vec3) => Promise<void>} into the cell, or on top if it is solid */
async function pour(ctx, bucket, cell) {
  const { bot } = ctx;
  const into = isSolid(bot, cell) ? cell.plus(UP) : cell;
  requireAllowed(bot, 'build', into);
  if (bucket === 'lava_bucket') requireAllowed(bot, 'burn', into);
  const point = await lineUp(ctx, into, true);
  if (!(await swing(ctx, bucket, point)))
    throw new Error(`the server did not empty the ${bucket} at ${into}`);
  // Two sources take a moment to make a third, and a skill may be about to scoop that up.
  await ticks(ctx, SETTLING_TICKS);
}

/** @type {(ctx: Context, point: Vec3) => Promise<void>} or the bucket would be emptied over a tuft of grass */
async function weedTowards(ctx, point) {
  for (const cell of cellsAlong(eyes(ctx.bot), point)) {
    if (WEED.test(nameAt(ctx.bot, cell))) await dig(ctx, cell);
  }
}

/** @type {(ctx: Context, pools: Vec3[]) => Promise<void>} floods lava from the bank, and takes the water back */
async function quench(ctx, pools) {
  const { bot } = ctx;
  // Obsidian with more lava under it would burn when it is mined.
  const shallow = pools.filter((pool) => isSolid(bot, pool.plus(DOWN)));
  const pool = await goToBank(ctx, shallow.length ? shallow : pools, true);
  const bank = feet(bot);
  requireAllowed(bot, 'build', bank);
  const underfoot = bank.offset(0.5, 0, 0.5);
  if (!(await swing(ctx, 'water_bucket', underfoot))) throw new Error('the server did not empty the bucket');
  const hardened = () => nameAt(bot, pool) !== 'lava';
  try {
    // Crouching keeps the current from carrying it over the edge.
    bot.setControlState('sneak', true);
    await ticks(ctx, SPREADING_TICKS);
    await confirmed(ctx, hardened, 2000);
  } finally {
    await swing(uninterrupted(ctx), 'bucket', underfoot);
  }
  const dry = () =>
    [pool, ...SIDES.map((side) => pool.plus(side))].every((cell) => nameAt(bot, cell.plus(UP)) !== 'water');
  await within(ctx, 100, dry);
  if (!hardened()) throw new Error(`the water did not reach the lava at ${pool}; try from another place`);
}

/** @type {(ctx: Context, powders: Vec3[]) => Promise<void>} wets one, and takes the water back before it runs far */
async function harden(ctx, powders) {
  const { bot } = ctx;
  // From further off, the water would go on whatever is between.
  const beside = (/** @type {Vec3} */ from) =>
    powders.find((cell) => from.xzDistanceTo(cell) === 1 && Math.abs(cell.y - from.y) <= 1);
  const goal = { ...nearest(bot, powders), isEnd: (/** @type {Vec3} */ from) => Boolean(beside(from)) };
  const powder = nameAt(bot, powders[0]);
  const cell = (await travel(ctx, goal)) && beside(feet(bot));
  if (!cell) throw new Error(`could not reach the ${powder}`);
  requireAllowed(bot, 'build', cell);
  await steer(ctx, [feet(bot)]);
  const point = centre(cell).offset(0, cell.y > feet(bot).y ? 0 : 0.49, 0);
  await uncover(ctx, cell);
  await weedTowards(ctx, point);
  if (!(await swing(ctx, 'water_bucket', point))) throw new Error('the server did not empty the bucket');
  await swing(uninterrupted(ctx), 'bucket', point);
  if (!(await confirmed(ctx, () => nameAt(bot, cell) !== powder, 1000)))
    throw new Error(`the water did not reach the ${powder} at ${cell}; place it in the open`);
  noteScaffolding(ctx, cell);
}

/** @type {(ctx: Context, pools: Vec3[]) => Promise<void>} until one catch is landed */
async function fish(ctx, pools) {
  const { bot } = ctx;
  const pool = await goToBank(ctx, pools, true);
  // Steeply, so that the bobber stays in a small pond.
  await aim(ctx, 'fishing_rod', eyes(bot).plus(surface(pool).minus(eyes(bot)).offset(0, 0.3, 0)));
  const held = JSON.stringify(holdings(bot));
  /** @type {'waiting' | 'bitten' | 'lost'} */
  let line = 'waiting';
  const ends = (/** @type {'bitten' | 'lost'} */ how) => () => {
    line = how;
  };
  bot.fish().then(ends('bitten'), ends('lost'));
  try {
    await within(ctx, BITE_TICKS, () => line !== 'waiting');
  } finally {
    if (line === 'waiting') bot.activateItem();
  }
  if (String(line) !== 'bitten') throw new Error('nothing bit; try open water under the sky');
  await within(ctx, 60, () => JSON.stringify(holdings(bot)) !== held);
}

module.exports = { scoop, scoopAt, pour, quench, harden, fish };
