// Going to one of several blocks, digging it, and collecting what it drops.

const { DROP_TICKS, dive, divingPlace, isDownAt } = require('../movement/breath');
const { put, scaffolding } = require('./build');
const { dig, isDeadly, uncover } = require('./dig');
const { goFor } = require('../crew/lodes');
const { bearsMate, hasMates, isMate } = require('../crew/mates');
const { hasRoomFor, holdings } = require('../inventory/inventory');
const { seemsSolid } = require('../perception/known');
const { dropsOf } = require('../inventory/loot');
const { droppedName, findEntities } = require('../perception/search');
const { hasSeen } = require('../perception/sight');
const { kindsOf, shun } = require('../perception/targets');
const { confirmed, eachTick, ticks, within } = require('../runtime/context');
const {
  DOWN,
  FALLS,
  LIQUID,
  REACH,
  SIDES,
  UP,
  borders,
  centre,
  eyes,
  feet,
  groundAt,
  isSolid,
  nameAt,
} = require('../perception/terrain');
const { requireTool } = require('../inventory/tools');
const { nearest, steer, steps, travel } = require('../movement/walk');
const { isWater, submerged, surfaceOver } = require('../perception/water');

/** In steps: a bend in a cave, or a few blocks dug. */
const WALKING_DETOUR = 30;
const GLEANING_RANGE = 24;
/** How far above the feet a block may be, best first: a drop from underfoot has to be climbed after. */
const HEIGHTS = [0, 1, 2, 3, 4, 5, -1];

/** Each cell to dig from, with the best block to dig there. Beside or under it, where its drop lands, or afloat over it. */
function stances(/** @type {Bot} */ bot, /** @type {Vec3[]} */ blocks) {
  /** @type {Map<string, Vec3>} */
  const found = new Map();
  const ashore = [];
  for (const block of blocks) {
    const top = divingPlace(bot, block);
    if (top) found.set(String(top), block);
    else ashore.push(block);
  }
  for (const height of HEIGHTS) {
    for (const block of ashore) {
      const onLedge = seemsSolid(bot, block.plus(DOWN));
      if (height > 2 && onLedge) continue;
      const bears = height < 0 && onLedge && hasSeen(bot, block.plus(DOWN));
      const inLine = height >= 2 ? !FALLS.test(nameAt(bot, block.plus(UP))) : bears;
      for (const column of [...SIDES.map((side) => block.plus(side)), ...(inLine ? [block] : [])]) {
        const stance = String(column.offset(0, -height, 0));
        if (!found.has(stance)) found.set(stance, block);
      }
    }
  }
  return found;
}

/**
 * Digs whichever of the blocks is cheapest to reach. Those that cannot be reached are remembered.
 * @param {Context} ctx
 * @param {Vec3[]} blocks
 * @returns {Promise<'collected' | 'lost' | 'unreachable' | 'taken'>} the last if a mate got in first
 */
async function harvest(ctx, blocks) {
  const { bot } = ctx;
  const name = nameAt(bot, blocks[0]);
  const expected = dropsOf(bot.registry, name);
  requireTool(bot, name);
  if (expected.length && !expected.some((item) => hasRoomFor(bot, item))) {
    throw new Error(`the inventory has no room for ${expected[0]}`);
  }
  const total = () => expected.reduce((sum, item) => sum + (holdings(bot)[item] ?? 0), 0);
  const before = total();

  const isOneOf = (/** @type {Vec3} */ cell) => kindsOf(name).includes(nameAt(bot, cell));
  const options = stances(bot, blocks);
  // A swimmer bobs in and out of its cell.
  const surface = () => surfaceOver(bot, feet(bot)) ?? surfaceOver(bot, feet(bot).plus(DOWN));
  const inReach = () => options.get(String(feet(bot))) ?? options.get(String(surface()));
  const aims = blocks.map((cell) => divingPlace(bot, cell) ?? cell);
  const beside = blocks.find((cell) => isDownAt(bot, cell));
  const arrived =
    beside || (surface() && inReach()) || (await approach(ctx, aims, (cell) => options.has(String(cell))));
  // Making way can dig the very kind of block that is wanted.
  if (total() > before) return 'collected';
  const block = beside ?? (arrived ? inReach() : undefined);
  if (block && !beside) await steer(ctx, [feet(bot)]);
  if (!block || !(await uncover(ctx, block)) || isDeadly(bot, block)) {
    for (const cell of block ? [block] : blocks) shun(ctx, cell);
    return 'unreachable';
  }
  if (hasMates() && (!isOneOf(block) || bearsMate(bot, block) || !goFor(name, block))) return 'taken';
  requireTool(bot, name);
  if (divingPlace(bot, block)) await dive(ctx, block);
  // Counted afresh, as the way here may have been built of the same stuff.
  const held = Math.min(before, total());
  const { tookAll, mateTook } = await digAndCollect(ctx, block, expected.length > 0);
  // Rubble that lay by the block is picked up too, and is not what was asked for.
  const gained = expected.length ? await confirmed(ctx, () => total() > held, tookAll ? 1000 : 0) : tookAll;
  const result = gained ? 'collected' : mateTook ? 'taken' : 'lost';
  await plug(ctx, block);
  return result;
}

/**
 * A search that expects to dig takes the straight line, even beside an open cave. So a walk is tried first.
 * @type {(ctx: Context, aims: Vec3[], isEnd: (cell: Vec3) => boolean) => Promise<boolean>}
 */
async function approach(ctx, aims, isEnd) {
  const { bot } = ctx;
  const [first] = aims;
  if (first.distanceTo(feet(bot)) > REACH && groundAt(bot, first.x, first.z) > first.y + 2) {
    const heuristic = (/** @type {Vec3} */ cell) => Math.min(...aims.map((aim) => steps(cell, aim)));
    if (await travel(ctx, { heuristic, isEnd, detour: WALKING_DETOUR })) return true;
  }
  return travel(ctx, { ...nearest(bot, aims), isEnd });
}

/** Fills a hole that lets water into a mine. */
async function plug(/** @type {Context} */ ctx, /** @type {Vec3} */ hole) {
  const { bot } = ctx;
  const here = feet(bot);
  const [spare] = scaffolding(ctx);
  const inMine = groundAt(bot, here.x, here.z) > here.y && !LIQUID.test(nameAt(bot, here.plus(UP)));
  const inReach = hole.xzDistanceTo(here) > 0 && centre(hole).distanceTo(eyes(bot)) < REACH;
  if (spare && inMine && inReach && borders(bot, hole, /^water$/)) await put(ctx, spare.item, hole);
}

/** @type {WeakSet<Entity>} drops that were dug and that the bot was stopped from fetching */
const owed = new WeakSet();

/** @type {(ctx: Context, items: string[]) => Promise<number>} fetches such drops, and says how many it got */
async function glean(ctx, items) {
  let taken = 0;
  for (const drop of findEntities(ctx.bot, GLEANING_RANGE).filter((entity) => owed.has(entity))) {
    const name = droppedName(drop) ?? '';
    if (!items.includes(name) || !hasRoomFor(ctx.bot, name)) continue;
    const before = holdings(ctx.bot)[name];
    await collect(ctx, drop);
    owed.delete(drop);
    if (!drop.isValid && (await confirmed(ctx, () => holdings(ctx.bot)[name] !== before, 1000))) taken++;
  }
  return taken;
}

/** @type {(ctx: Context, block: Vec3, alwaysDrops: boolean) => Promise<{ tookAll: boolean, mateTook: boolean }>} who got what there was */
async function digAndCollect(ctx, block, alwaysDrops) {
  const { bot } = ctx;
  /** @type {Set<Entity>} */
  const drops = new Set();
  let [taken, mateTook] = [false, false];
  const noteDrop = (/** @type {Entity} */ entity) => {
    if (entity.name === 'item' && entity.position.distanceTo(centre(block)) < 1.5) drops.add(entity);
  };
  /** @type {import('mineflayer').BotEvents['playerCollect']} */
  const noteTaken = (collector, drop) => {
    taken ||= collector === bot.entity && drops.has(drop);
    mateTook ||= isMate(collector) && drops.has(drop);
  };
  bot.on('entitySpawn', noteDrop).on('playerCollect', noteTaken);
  try {
    await dig(ctx, block, true);
    const held = JSON.stringify(holdings(bot));
    await (alwaysDrops ? confirmed(ctx, () => drops.size, 500) : ticks(ctx, 3));
    // A new drop can merge into one that lay there already.
    findEntities(bot, 1.5, centre(block)).forEach(noteDrop);
    // It takes far longer to float up than to come within reach down here.
    if (submerged(bot))
      await eachTick(ctx, (tick) => tick > DROP_TICKS || [...drops].every((drop) => !drop.isValid));
    for (const drop of drops) await collect(ctx, drop);
    if (taken) await confirmed(ctx, () => JSON.stringify(holdings(bot)) !== held, 1000);
    return { tookAll: taken || (!alwaysDrops && !drops.size), mateTook };
  } finally {
    if (ctx.signal.aborted) for (const drop of drops) owed.add(drop);
    bot.off('entitySpawn', noteDrop).off('playerCollect', noteTaken);
  }
}

/** Walks to a drop, unless that costs more than digging another block would. */
async function collect(/** @type {Context} */ ctx, /** @type {Entity} */ drop) {
  const { bot } = ctx;
  const gone = () => !drop.isValid;
  for (let tries = 0; tries < 6 && !gone(); tries++) {
    // A server tells of a drop's fall only now and then, so this works out where it ends.
    const rest = drop.position.floored();
    if (isSolid(bot, rest)) rest.y++;
    const floats = () => isWater(bot, rest);
    while (drop.position.y - rest.y < 24 && !isSolid(bot, rest.plus(DOWN)) && !floats()) rest.y--;
    rest.y = surfaceOver(bot, rest)?.y ?? rest.y;

    const shelf = rest.plus(DOWN);
    const caught = rest.y > feet(bot).y + 2 && nameAt(bot, shelf).endsWith('_leaves');
    if (caught && centre(shelf).distanceTo(eyes(bot)) < REACH && (await uncover(ctx, shelf))) {
      await dig(ctx, shelf);
      continue;
    }
    // A player takes what is within 1.4 blocks across. Each try goes closer.
    const across = tries < 2 ? 1.2 : 0.75;
    const { x, z } = drop.position;
    const isLevelWith = (/** @type {Vec3} */ cell) => rest.y >= cell.y && rest.y <= cell.y + 2;
    const inRange = (/** @type {Vec3} */ cell) =>
      Math.max(Math.abs(cell.x + 0.5 - x), Math.abs(cell.z + 0.5 - z)) <= across && isLevelWith(cell);
    const goal = { heuristic: (/** @type {Vec3} */ cell) => steps(cell, rest), isEnd: inRange, detour: 40 };
    // A fresh drop cannot be taken for half a second, which is no reason to dig after one that is in reach.
    const { position } = bot.entity;
    const isInReach = Math.max(Math.abs(position.x - x), Math.abs(position.z - z)) < 1.4;
    const arrived = (!tries && isInReach && isLevelWith(feet(bot))) || (await travel(ctx, goal));
    if (!arrived && tries > 0) return;
    if (arrived && !gone()) await steer(ctx, [feet(bot)]);
    if (!gone()) await within(ctx, 20, gone);
  }
}

module.exports = { harvest, glean, collect };
