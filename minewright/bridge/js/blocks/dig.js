// All digging. mineflayer's own `dig` clears the block when its timer ends, even if the server refused
// (mineflayer#1737). Here a block is gone only when the server says so.

const { diggers } = require('../runtime/activity');
const { put, scaffolding } = require('./build');
const { FURNITURE } = require('./furniture');
const { hold } = require('../inventory/inventory');
const { bySeenLava, seemsSolid, seenLiquid } = require('../perception/known');
const { findWay, isAfloat, nextOn, stride } = require('../movement/footwork');
const { isBuilt } = require('../perception/places');
const { allows, keepOutOf, requireAllowed } = require('../manners/protection');
const { OVERWORLD, inOverworld } = require('../perception/dimension');
const { lookInto, survey } = require('../perception/sight');
const { eachTick, confirmed, ticks, within } = require('../runtime/context');
const { AIR, DOWN, FALLS, LIQUID, SIDES, UP } = require('../perception/terrain');
const {
  centre,
  eyes,
  feet,
  isPortalPart,
  isSolid,
  nameAt,
  obstacle,
  swimming,
} = require('../perception/terrain');
const { toolFor, digTicks } = require('../inventory/tools');
const { inCurrent, isWater, submerged } = require('../perception/water');

const [START, CANCEL, FINISH] = [0, 1, 2];

/** A server can miss one dig, and then takes the next. */
const TRIES = 2;
const PATIENCE_MS = 1000;
/** A server tells the time only this often. */
const CLOCK_TICKS = 20;
/** Vanilla's usual radius. */
const SPAWN_PROTECTION = 16;
const SAFE_FALL = 3;
/** A server ignores a dig from over 6 blocks away. */
const ADRIFT = 5;
const TALLEST_HEAP = 24;
/** In the Nether, with a block to spare. */
const LAVAS_RUN = 9;

class Refusal extends Error {}

/**
 * Digs a block within reach, and any sand or gravel that then falls into its place.
 * @param {Context} ctx
 * @param {Vec3} cell
 * @param {boolean} [wanted] whether it is dug for its drop, and not just to make way
 */
async function dig(ctx, cell, wanted) {
  const { bot } = ctx;
  if (/^(\w*_)?air$|^water$/.test(nameAt(bot, cell))) return;
  const heap = heapOn(bot, cell).length;
  await breakBlock(ctx, cell, wanted);
  if (!heap) return;
  const landing = () => [cell, cell.plus(DOWN)].find((place) => FALLS.test(nameAt(bot, place)));
  for (let fallen = 0; fallen < heap; fallen++) {
    await within(ctx, 30, landing);
    const place = landing();
    // It may have come to rest on more of its kind, which is the floor and stays.
    if (!place || (!place.equals(cell) && place.y < feet(bot).y)) return;
    await breakBlock(ctx, place);
  }
}

/** @type {(ctx: Context, cell: Vec3, wanted?: boolean) => Promise<void>} */
async function breakBlock(ctx, cell, wanted) {
  const { bot } = ctx;
  for (let tries = 0; tries < TRIES; tries++) {
    const block = bot.blockAt(cell);
    if (!block || AIR.test(block.name)) return;
    requireAllowed(bot, 'dig', cell);
    const tool = (wanted && ctx.tool) || toolFor(bot, block, wanted);
    if (tool) await hold(ctx, tool);
    else putToolAway(bot);
    // Digging in the air takes five times as long, so it stands on the bottom of shallow water too.
    const wading = isSolid(bot, feet(bot).plus(DOWN)) && !LIQUID.test(nameAt(bot, feet(bot).plus(UP)));
    // A jump that is still held from a swim would keep it hopping on dry land.
    if (wading || !isAfloat(bot)) bot.setControlState('jump', false);
    if (!bot.entity.onGround && (wading || !swimming(bot)))
      await eachTick(ctx, (tick) => bot.entity.onGround || tick > 20);
    await bot.lookAt(centre(cell), true);
    if (!(await swingAt(ctx, block))) continue;
    lookInto(bot, cell);
    return holdBackLava(ctx, cell);
  }
  throw refusal(bot, cell);
}

/** Lava that the bot could not see shows when the cell is opened, and flows in after 30 ticks, or 10 in the Nether. */
async function holdBackLava(/** @type {Context} */ ctx, /** @type {Vec3} */ opened) {
  const { bot } = ctx;
  const lava = [UP, ...SIDES].map((face) => opened.plus(face)).filter((cell) => nameAt(bot, cell) === 'lava');
  if (!lava.length) return;
  // So that it is remembered once it is covered again.
  survey(bot);
  /** Even with a block that the plan needs. */
  const fill = async (/** @type {Vec3} */ cell) => {
    const [spare] = [...scaffolding(ctx), ...scaffolding({ ...ctx, keep: {} })];
    return Boolean(spare) && put(ctx, spare.item, cell);
  };
  // Filling the lava itself saves the drop, but there is time for only one block.
  const isInside = opened.xzDistanceTo(feet(bot)) === 0 && opened.y <= feet(bot).y + 1;
  if (isInside) for (const cell of lava) await fill(cell);
  else if (lava.length > 1 || !(await fill(lava[0]))) await fill(opened);
  if (!isSolid(bot, opened) && lava.some((cell) => nameAt(bot, cell) === 'lava')) await backAway(ctx, opened);
}

/** @type {(ctx: Context, leak: Vec3) => Promise<void>} to higher ground, or further than lava runs */
async function backAway(ctx, leak) {
  const { bot } = ctx;
  const price = (/** @type {Vec3} */ cell) =>
    cell.y > leak.y + 1 ? 0 : Math.max(0, LAVAS_RUN - cell.xzDistanceTo(leak));
  const { cells } = findWay(bot, (cell) => (cell.equals(leak) ? Infinity : price(cell)), { effort: 120 });
  await eachTick(ctx, (tick) => {
    const next = nextOn(bot, cells);
    stride(bot, next);
    return !next || tick > 80;
  });
  bot.clearControlStates();
}

/** A server does not say why it refuses, but near the spawn there is one usual cause. */
function refusal(/** @type {Bot} */ bot, /** @type {Vec3} */ cell) {
  const refused = `the server refused to let the bot dig at ${cell}`;
  const { x, z } = bot.spawnPoint;
  if (!inOverworld(bot) || Math.max(Math.abs(cell.x - x), Math.abs(cell.z - z)) > SPAWN_PROTECTION)
    return new Refusal(`${refused}; it may be protected, so go elsewhere`);
  keepOutOf(bot, {
    low: [x - SPAWN_PROTECTION, -Infinity, z - SPAWN_PROTECTION],
    high: [x + SPAWN_PROTECTION, Infinity, z + SPAWN_PROTECTION],
    dimension: OVERWORLD,
  });
  return new Error(
    `${refused}, which looks like spawn protection; try again and it will work further out, or set spawn-protection=0 in server.properties`,
  );
}

/** @type {(ctx: Context, block: import('prismarine-block').Block) => Promise<boolean>} */
async function swingAt(ctx, block) {
  const { bot } = ctx;
  const cell = block.position;
  const face = faceToward(eyes(bot).minus(centre(cell)));
  const send = (/** @type {number} */ status) =>
    bot._client.write('block_dig', { status, location: cell, face, sequence: 0 });
  let gone = nameAt(bot, cell) !== block.name;
  let isWading = false;
  let heard = () => {};
  const answer = new Promise((resolve) => {
    // Once the packets that came with it are in: a drop, a worn tool, or sand that begins to fall.
    heard = () => void setImmediate(resolve);
  });
  // By event, as sand may fall into the cell before the next look at it.
  /** @type {import('mineflayer').BotEvents['blockUpdate']} */
  const watch = (_, now) => {
    gone ||= Boolean(now?.position.equals(cell)) && now.name !== block.name;
    if (gone) heard();
  };
  // flying-squid tells everyone but the digger, whose only sign is a drop in the very middle of the cell.
  /** @type {import('mineflayer').BotEvents['entitySpawn']} */
  const watchForDrop = ({ name, position }) => {
    if (!gone && name === 'item' && position.equals(centre(cell))) bot.world.setBlockStateId(cell, 0);
  };
  const needed = digTicks(bot, block, submerged(bot));
  bot.on('blockUpdate', watch).on('entitySpawn', watchForDrop);
  try {
    diggers.set(bot, cell);
    send(START);
    await eachTick(ctx, (tick) => {
      if (tick % 5 === 1) bot.swingArm('right');
      if (isWading || inCurrent(bot)) isWading = keepInReach(bot, cell);
      return gone || tick >= needed;
    });
    if (!gone) send(FINISH);
    // The answer mostly comes before the next tick, which then counts toward the next block.
    if (!gone) await Promise.race([answer, ticks(ctx, 1)]);
    if (await confirmed(ctx, () => gone, PATIENCE_MS)) return true;
    // A lagging server ends the dig when its own clock says so, and it may have heard of the start only now.
    const due = bot.time.age + needed + 2 * CLOCK_TICKS;
    await confirmed(ctx, () => gone || bot.time.age > due, 20 * PATIENCE_MS);
    return gone;
  } finally {
    diggers.delete(bot);
    if (isWading) bot.setControlState('forward', false);
    bot.off('blockUpdate', watch).off('entitySpawn', watchForDrop);
    if (!gone) send(CANCEL);
  }
}

/** @type {(bot: Bot, cell: Vec3) => boolean} whether it has to wade back, as a current carries a slow digger off */
function keepInReach(bot, cell) {
  const isAdrift = eyes(bot).distanceTo(centre(cell)) > ADRIFT;
  if (isAdrift) bot.lookAt(centre(cell), true);
  bot.setControlState('forward', isAdrift);
  return isAdrift;
}

/** @type {(bot: Bot, cell: Vec3) => Vec3[]} the sand and gravel that the cell holds up */
function heapOn(bot, cell) {
  const heap = [];
  for (let above = cell.plus(UP); FALLS.test(nameAt(bot, above)); above = above.plus(UP)) heap.push(above);
  return heap;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} whether digging it could kill the bot, for all it has seen */
function isDeadly(bot, cell) {
  const heap = heapOn(bot, cell);
  if ([cell, ...heap].some((place) => bySeenLava(bot, place))) return true;
  const here = feet(bot);
  if (cell.x !== here.x || cell.z !== here.z) return heap.length > TALLEST_HEAP;
  if (cell.y > here.y) return heap.length > 0;
  if (cell.y !== here.y - 1) return false;
  const below = Array.from({ length: SAFE_FALL }, (_, depth) => cell.offset(0, -depth - 1, 0));
  const floor = below.find((place) => seemsSolid(bot, place) || seenLiquid(bot, place));
  return !floor || (nameAt(bot, floor) === 'lava' && seenLiquid(bot, floor));
}

/** Whether digging the cell from here would let in a liquid, apart from the water that the digger is already in. */
function floods(/** @type {Bot} */ bot, /** @type {Vec3} */ cell, here = feet(bot)) {
  const isOwn = (/** @type {Vec3} */ place) =>
    cell.y >= here.y && place.xzDistanceTo(here) === 0 && (place.y <= here.y + 1 || isWater(bot, here));
  return [cell, ...heapOn(bot, cell)]
    .flatMap((opened) => [UP, ...SIDES].map((face) => opened.plus(face)))
    .some((place) => !isOwn(place) && seenLiquid(bot, place));
}

/** Digs what hides the cell from the bot, and says whether it is now in sight. */
async function uncover(/** @type {Context} */ ctx, /** @type {Vec3} */ cell) {
  const { bot } = ctx;
  for (let dug = 0; dug < 4; dug++) {
    const hider = obstacle(bot, cell);
    if (!hider) return true;
    if (!mayClear(bot, hider)) break;
    await dig(ctx, hider);
  }
  return false;
}

/**
 * Whether a block may be dug to make way. What a skill built goes only if a route found no better way.
 * @type {(bot: Bot, cell: Vec3, routed?: boolean) => boolean}
 */
function mayClear(bot, cell, routed = false) {
  const { name, diggable } = bot.registry.blocksByName[nameAt(bot, cell)];
  if (!diggable || FURNITURE.test(name) || isPortalPart(bot, cell) || !allows(bot, 'dig', cell)) return false;
  return (routed || !isBuilt(bot, cell)) && !floods(bot, cell) && !isDeadly(bot, cell);
}

/** A tool wears out on blocks that it does not help with, too. */
function putToolAway(/** @type {Bot} */ bot) {
  const wears = (/** @type {import('prismarine-item').Item | null} */ item) => Boolean(item?.maxDurability);
  const slot = bot.inventory.slots.slice(bot.inventory.hotbarStart).findIndex((item) => !wears(item));
  if (wears(bot.heldItem) && slot >= 0 && slot < 9) bot.setQuickBarSlot(slot);
}

/** The protocol's number for the face that looks most in this direction. */
function faceToward(/** @type {Vec3} */ { x, y, z }) {
  const leanings = [-y, y, -z, z, -x, x];
  return leanings.indexOf(Math.max(...leanings));
}

module.exports = { backAway, FURNITURE, Refusal, dig, uncover, mayClear, isDeadly, floods, heapOn };
