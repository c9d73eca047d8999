// Breaks a long fall with a bucket of water, and takes the water back.

const { scoopAt } = require('../actions/uses/liquids');
const { have, hold, hotbarSlotOf } = require('../inventory/inventory');
const { uninterrupted } = require('../inventory/windows');
const { allows } = require('../manners/protection');
const { sidle } = require('../movement/footwork');
const { inNether } = require('../perception/dimension');
const { FACES, UP, centre, eyes, isSolid, nameAt, swimming } = require('../perception/terrain');
const { isLiquid, isSource, isWater } = require('../perception/water');
const { confirmed, eachTick, ticks } = require('../runtime/context');

const [GRAVITY, DRAG, AIR_DRAG] = [0.08, 0.98, 0.91];
const SAFE_FALL = 3;
/** A fall that costs less is not worth breaking off for. */
const HARM = 4;
/** Slower than this, it is jumping or on a ladder. */
const [FALLING, FLUNG] = [-0.35, 0.5];
const LONGEST_TICKS = 120;
const CORNERS = [0, -0.3, 0.3].flatMap((x) => [0, -0.3, 0.3].map((z) => [x, z]));

/** @type {(speed: number) => number} how far a body falls from rest before it is that fast */
function heightFor(speed) {
  let height = 0;
  for (let now = 0, tick = 0; now < speed && tick < LONGEST_TICKS; tick++) {
    now = (now + GRAVITY) * DRAG;
    height += now;
  }
  return height;
}

/** @type {(bot: Bot) => { cell: Vec3, height: number } | undefined} where its feet will land, unless in a liquid */
function landing(bot) {
  const [at, velocity] = [bot.entity.position.clone(), bot.entity.velocity.clone()];
  for (let tick = 0; tick < LONGEST_TICKS; tick++) {
    for (let y = Math.ceil(at.y) - 1; y + 1 > at.y + velocity.y; y--) {
      const cells = CORNERS.map(([x, z]) => at.offset(x, y - at.y + 0.5, z).floored());
      if (isLiquid(bot, cells[0])) return;
      // A wall that it brushes is no floor.
      const floor = y + 1 <= at.y && cells.find((cell) => isSolid(bot, cell) && !isSolid(bot, cell.plus(UP)));
      if (floor) return { cell: floor.plus(UP), height: heightFor(-velocity.y - 0.04) };
    }
    const next = at.plus(velocity);
    // A wall stops its drift.
    const [x, z] = [next.x + 0.3 * Math.sign(velocity.x), next.z + 0.3 * Math.sign(velocity.z)];
    if (isSolid(bot, at.offset(x - at.x, 0, 0).floored())) [next.x, velocity.x] = [at.x, 0];
    if (isSolid(bot, at.offset(0, 0, z - at.z).floored())) [next.z, velocity.z] = [at.z, 0];
    at.update(next);
    velocity.set(velocity.x * AIR_DRAG, (velocity.y - GRAVITY) * DRAG, velocity.z * AIR_DRAG);
  }
}

/** @param {Context} ctx */
function isInForHarm(ctx) {
  const { bot } = ctx;
  const { onGround, velocity } = bot.entity;
  if (onGround || (velocity.y > FALLING && velocity.y < FLUNG) || swimming(bot)) return false;
  if (inNether(bot) || !have(ctx, 'water_bucket')) return false;
  const end = landing(bot);
  return end && end.height - SAFE_FALL >= Math.min(HARM, bot.health - 1) && allows(bot, 'build', end.cell);
}

/** @type {(ctx: Context) => Promise<Vec3 | undefined>} the cell that it poured into, once it is down */
async function pourInTime(ctx) {
  const { bot } = ctx;
  const reach = bot.registry.version['>=']('1.20.5') ? 4.45 : 4.95;
  /** @type {Vec3 | undefined} */
  let cell;
  let hasPoured = false;
  const slot = hotbarSlotOf(bot, ['water_bucket']);
  if (slot < 0) return;
  const floor = () => cell?.offset(0.5, 0, 0.5);
  // Just after the server has been told where the bot is and looks, which a tick's own listeners come before.
  const pour = () => {
    if (hasPoured || (floor()?.distanceTo(eyes(bot)) ?? Infinity) > reach) return;
    hasPoured = true;
    // A knock may have had it lay rubble since it took the bucket out.
    bot.setQuickBarSlot(slot);
    bot.activateItem();
  };
  bot.on('move', pour);
  await eachTick(ctx, () => {
    if (bot.entity.onGround || swimming(bot)) return true;
    if (!hasPoured) cell = landing(bot)?.cell;
    const point = floor();
    if (point) bot.lookAt(point, true);
    if (hasPoured) sidle(bot, cell);
    return false;
  }).finally(() => bot.off('move', pour));
  return hasPoured ? cell : undefined;
}

/** @type {(bot: Bot, cell: Vec3) => Vec3} on a plant the water lands a block higher, and in a slab or leaves a block lower */
const poolAt = (bot, cell) =>
  [cell, ...FACES.map((face) => cell.plus(face))].find((at) => isSource(bot, at) && isWater(bot, at)) ??
  cell.minus(UP);

/** @type {(ctx: Context, pool: Vec3) => Promise<void>} with no search for a place to stand, before it spreads */
async function scoopAtOnce(ctx, pool) {
  const { bot } = ctx;
  const full = have(ctx, 'water_bucket');
  await hold(ctx, 'bucket');
  await eachTick(ctx, (tick) => {
    bot.lookAt(centre(pool), true);
    return tick > 1 && (bot.entity.onGround || tick > 10 || nameAt(bot, pool) !== 'water');
  });
  await ticks(ctx, 1);
  bot.activateItem();
  await confirmed(ctx, () => have(ctx, 'water_bucket') > full, 1000);
}

/** @type {<T>(bot: Bot, cell: Vec3, work: () => Promise<T>) => Promise<T>} or its own water would wash it off a narrow top */
async function keepingTo(bot, cell, work) {
  const lean = () => sidle(bot, cell);
  bot.on('physicsTick', lean);
  try {
    return await work();
  } finally {
    bot.off('physicsTick', lean);
    sidle(bot, undefined);
  }
}

/** @type {import('./index').Reflex} */
module.exports = {
  name: 'break a fall',
  every: 1,
  seconds: 20,
  rest: 0.5,
  hasty: true,
  needed: isInForHarm,
  async act(ctx) {
    const full = have(ctx, 'water_bucket');
    await hold(ctx, 'water_bucket');
    const cell = await pourInTime(ctx);
    if (!cell) return;
    const isSpent = () => have(ctx, 'water_bucket') < full;
    const hasPoured = await keepingTo(ctx.bot, cell, async () => {
      if (!(await confirmed(uninterrupted(ctx), isSpent, 500))) return false;
      await scoopAtOnce(uninterrupted(ctx), poolAt(ctx.bot, cell));
      return true;
    });
    if (!hasPoured) return;
    // It may have slid out of reach, and the next fall needs the water too.
    if (isSpent()) await scoopAt(ctx, poolAt(ctx.bot, cell)).catch(() => {});
    return isSpent() ? `broke a fall with water, and left it at ${cell}` : 'broke a fall with water';
  },
};
