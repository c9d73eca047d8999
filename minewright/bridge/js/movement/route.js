// Plans a route with mineflayer-pathfinder's search. Its way of walking one is not used: that can pin the bot
// in place, report an arrival that never was (mineflayer-pathfinder#375), and spend what the plan needs.

/// <reference path="pathfinder.d.ts" />

const { setImmediate: breathe } = require('node:timers/promises');
const { Movements } = require('mineflayer-pathfinder');
const AStar = require('mineflayer-pathfinder/lib/astar');
const Move = require('mineflayer-pathfinder/lib/move');
const { Vec3 } = require('vec3');
const { speed } = require('../../../system/clock');
const { isUsable, spareRubble } = require('../blocks/build');
const { IMPOSSIBLE, readCells } = require('./cells');
const { footholds } = require('./footholds');
const { exposure, perils } = require('./perils');
const { inOverworld } = require('../perception/dimension');
const { inRings } = require('../perception/landmarks');
const { breathAround } = require('../combat/breath');
const { byOthersDrops } = require('../manners/belongings');
const { allows } = require('../manners/protection');
const { DOWN, SIDES, UP, feet, groundAt, keyOf, packed } = require('../perception/terrain');
const { digsRock } = require('../inventory/tools');

/**
 * @typedef {object} Goal
 * @property {(cell: Vec3) => number} heuristic about how many steps remain from the cell
 * @property {(cell: Vec3) => boolean} isEnd
 * @property {number} [detour] how many steps more than the heuristic's a route may cost
 * @property {boolean} [brisk] whether the bot may cut the route's bends, and leap
 * @property {boolean} [overland] whether, under the open sky, what it has seen on the way will do without a good look
 * @property {boolean} [enters] whether it leads into a nether portal, which other routes keep out of
 * @property {Vec3} [keepsEmpty] a cell that is not to be built in
 * @typedef {import('./cells').Cell} Cell
 * @typedef {Move} Step the cell to go to, and the work before it
 */

// Counted in cells rather than time, so that a busy machine finds the same routes.
const MAX_CELLS_SEARCHED = 4000;
/** In real time. Ticks wait meanwhile and are then made up, so a route that is found in one slice costs no game time. */
const SLICE_MS = 40;
const HEAP_COST = 6;
/** A swimmer digs five times slower, or worse, so a trip looks further for a low bank. */
const DIGGING_AFLOAT = 16;
/** This deep, water has a roof to drown under, or a current that ends in a fall. Digging round it is safer. */
const [DEEP, SWIMMING_BELOW] = [8, 12];
const LONGEST_DROP = 4;
/** For a step onto unseen ground there, and for each level down: what is out of sight is as often a drop as rock. */
const GUESS = 0.75;
/** The rubble that a route may count on, if the bot will dig what it lacks. */
const CREDIT = 64;
const OPENINGS = [UP, ...SIDES];
/** What a jump clears beyond one block, and a player's head under a ceiling two blocks high. */
const LEEWAY = 0.2;

/** @type {WeakMap<object, Movements>} costly to make, so one for each bot */
const stock = new WeakMap();

/** The pathfinder's moves, on our terms and with the land read only once. */
function movements(/** @type {Context} */ ctx, /** @type {Set<string>} */ shunned, /** @type {Goal} */ goal) {
  const [{ bot }, { overland }] = [ctx, goal];
  const isOverworld = inOverworld(bot);
  const base = stock.get(bot) ?? new Movements(bot);
  stock.set(bot, base);
  base.clearCollisionIndex();
  base.updateCollisionIndex();
  const crowds = new Map(
    Object.entries(base.entityIntersections).map(([cell, count]) => {
      const [x, y, z] = cell.split(',').map(Number);
      return [packed(x, y, z), count];
    }),
  );

  const here = feet(bot);
  const depth = groundAt(bot, here.x, here.z) - here.y;
  const swim = depth > DEEP ? SWIMMING_BELOW : 1;
  const looks = !overland || shunned.size > 0 || depth > 0;
  const getBlock = readCells(ctx, base, { looks, enters: goal.enters, shunned });
  const kindAt = (/** @type {Vec3} */ position) => getBlock(position, 0, 0, 0);

  /** @type {Map<number, boolean>} */
  const permitted = new Map();
  function mayDig(/** @type {Vec3} */ cell) {
    if (ctx.onFoot) return false;
    const key = keyOf(cell);
    if (!permitted.has(key)) permitted.set(key, allows(bot, 'dig', cell));
    return permitted.get(key);
  }
  const isInRing = inRings(bot);
  /** @type {(placing: Step['toPlace'][number]) => boolean} */
  function mayPlace({ x, y, z, dx, dy, dz, jump }) {
    // A pillar cannot begin on a chest or a table, as the click would open it.
    if (jump && isUsable(kindAt(new Vec3(x, y, z)).name)) return false;
    const cell = new Vec3(x + dx, y + dy, z + dz);
    return !goal.keepsEmpty?.equals(cell) && !isInRing(cell) && allows(bot, 'build', cell);
  }

  /** The cell whose moves are being worked out. */
  let origin = /** @type {Vec3 & { previous?: Vec3 }} */ (feet(bot));
  /** What it costs to clear the sand or gravel that digging this cell brings down, if it is safe to dig. */
  function aftermath(/** @type {Vec3} */ cell) {
    if (getBlock(cell, 0, -1, 0).name === 'lava') return IMPOSSIBLE;
    for (let height = 0; height < IMPOSSIBLE / HEAP_COST; height++) {
      for (const { x, y, z } of OPENINGS) {
        const isAbove = cell.x + x === origin.x && cell.z + z === origin.z && cell.y >= origin.y;
        const wading = isAbove && (cell.y + y + height <= origin.y + 1 || kindAt(origin).liquid);
        if (!wading && getBlock(cell, x, y + height, z).liquid) return IMPOSSIBLE;
      }
      if (!getBlock(cell, 0, height + 1, 0).canFall) return height * HEAP_COST;
      if (cell.x === origin.x && cell.z === origin.z) break;
    }
    return IMPOSSIBLE;
  }

  const picksUp = byOthersDrops(bot);
  const inBreath = breathAround(bot);
  const [peril, exposed] = [perils(bot, getBlock), exposure(bot, getBlock)];
  /** What is wrong with ending a move here. A jump onto farmland ruins it. */
  function risk(/** @type {Move} */ move) {
    const tramples = move.y !== origin.y && getBlock(move, 0, -1, 0).name === 'farmland';
    const danger = peril(move) + exposed(move, origin);
    return danger + (tramples ? 20 : 0) + (picksUp(move) ? 12 : 0) + (inBreath(move, 1.7) ? 30 : 0);
  }

  /** Never the block underfoot with no knowing what it covers: from beside it, the bot sees before it steps. */
  const dropsBlind = (/** @type {Move} */ move) =>
    move.y < origin.y && move.xzDistanceTo(origin) === 0 && kindAt(move.plus(DOWN)).hidden;

  /** Adds the snow that makes a step too high or a ceiling too low to the move's work, and says if it may be dug. */
  function clearsSnow(/** @type {Move} */ move) {
    const { name, safe, top, digCost } = kindAt(move);
    if (name !== 'snow' || !safe || top < LEEWAY) return true;
    const standing = origin.y + (kindAt(origin).name === 'snow' ? kindAt(origin).top : 0);
    if (move.y + top - standing < 1 + LEEWAY && kindAt(move.offset(0, 2, 0)).safe) return true;
    move.toBreak.push(move.clone());
    move.cost += digCost;
    return mayDig(move);
  }

  /** The search reads the land as it is now, but where the bot has just come down from will be open by then. */
  function isJustLeft(/** @type {Vec3} */ cell) {
    const { previous } = origin;
    return previous && previous.y === origin.y + 1 && cell.equals(previous);
  }

  const holds = footholds(bot, kindAt);
  return Object.assign(Object.create(base), {
    getBlock,
    hangs: holds.hangs,
    allowParkour: false,
    /** The pathfinder's own makes a string of every cell that it is asked about. @type {(from: Vec3, dx: number, dy: number, dz: number) => number} */
    getNumEntitiesAt: ({ x, y, z }, dx, dy, dz) => crowds.get(packed(x + dx, y + dy, z + dz)) ?? 0,
    placeCost: 4,
    getNeighbors(/** @type {Move} */ from) {
      origin = from;
      const all = /** @type {Move[]} */ (
        /** @type {unknown} */ (base.getNeighbors.call(this, /** @type {never} */ (from)))
      );
      // The pathfinder would jump any depth into water, from which there may be no way back.
      const moves = all
        .filter((move) => from.y - move.y <= LONGEST_DROP && move.toPlace.every(mayPlace))
        .filter((move) => !dropsBlind(move) && clearsSnow(move) && holds.permits(from, move))
        .concat(holds.movesFrom(from));
      for (const move of moves) {
        const isAfloat =
          kindAt(move).liquid ||
          holds.hangs(move) ||
          kindAt(move).climbable ||
          kindAt(move).name === 'lily_pad';
        move.blind = !isAfloat && [move.plus(DOWN), ...move.toBreak].some((cell) => kindAt(cell).hidden);
        move.previous = from;
        move.cost += risk(move);
        if (move.blind && !isOverworld) move.cost += GUESS * (1 + Math.max(0, from.y - move.y));
      }
      return moves;
    },
    /** The pathfinder's own lands under the top of deep water, from where none of its moves leads up. @type {(from: Move, way: { x: number, z: number }) => unknown} */
    getLandingBlock(from, way) {
      const under = getBlock(from, way.x, -1, way.z);
      return under.liquid && under.safe ? under : Object(base).getLandingBlock.call(this, from, way);
    },
    /** The pathfinder raises the cell that it would fill, and cells are shared. @type {(from: Move, way: Vec3, moves: Move[]) => void} */
    getMoveJumpUp(from, way, moves) {
      const step = getBlock(from, way.x, 0, way.z);
      const { height } = step;
      Object(base).getMoveJumpUp.call(this, from, way, moves);
      step.height = height;
    },
    safeToBreak: (/** @type {Cell} */ block) =>
      block.digCost + aftermath(block.position) < IMPOSSIBLE && mayDig(block.position),
    /** @type {(block: Cell, toBreak: Vec3[]) => number} */
    safeOrBreak(block, toBreak) {
      const dislike = shunned.size && shunned.has(String(block.position)) ? 30 : 0;
      if (isJustLeft(block.position)) return dislike;
      // Swimming is slow, and diving is worse.
      if (block.safe)
        return (
          dislike + block.toll + (block.liquid ? (getBlock(block.position, 0, 1, 0).liquid ? 20 : swim) : 0)
        );
      if (block.digCost >= IMPOSSIBLE || !mayDig(block.position)) return IMPOSSIBLE;
      toBreak.push(block.position);
      const afloat = overland && kindAt(origin).liquid ? DIGGING_AFLOAT : 0;
      return dislike + afloat + block.digCost + aftermath(block.position);
    },
    /** Only over open, level ground: corners are where a bot gets stuck. */
    getMoveDiagonal(/** @type {Move} */ from, /** @type {Vec3} */ { x, z }, /** @type {Move[]} */ moves) {
      /** @type {(dx: number, dz: number) => boolean} */
      const open = (dx, dz) =>
        getBlock(from, dx, -1, dz).physical &&
        [0, 1].every((dy) => this.safeOrBreak(getBlock(from, dx, dy, dz), []) === 0);
      if (open(x, z) && open(x, 0) && open(0, z)) {
        moves.push(new Move(from.x + x, from.y, from.z + z, from.remainingBlocks, Math.SQRT2));
      }
    },
  });
}

/**
 * The steps to the goal or, if it is too far to work out, toward it. None when there is no way.
 * @param {Context} ctx
 * @param {Goal} goal
 * @param {Set<string>} shunned cells where the bot got stuck
 * @returns {Promise<Step[]>}
 */
async function planRoute(ctx, goal, shunned) {
  const { x, y, z } = feet(ctx.bot);
  const spare = ctx.onFoot ? 0 : spareRubble(ctx);
  const credit = ctx.restock && !ctx.onFoot && digsRock(ctx.bot) ? CREDIT : 0;
  const start = new Move(x, y, z, spare + credit, 0);
  const moves = movements(ctx, shunned, goal);
  // The bot would slide off a ladder or a vine as soon as it stopped.
  const atRest = { ...goal, isEnd: (/** @type {Vec3} */ cell) => goal.isEnd(cell) && !moves.hangs(cell) };
  const search = new AStar(start, moves, atRest, Infinity, SLICE_MS * speed(), goal.detour ?? -1);
  for (;;) {
    const { status, path, visitedNodes } = search.compute();
    if (status === 'noPath') return [];
    if (status === 'success' || visitedNodes > MAX_CELLS_SEARCHED) return whileFloored(path);
    await breathe();
    ctx.signal.throwIfAborted();
  }
}

/** The search reads the land as it is now, so a route may step on a block that it has itself dug by then. */
function whileFloored(/** @type {Step[]} */ route) {
  const dug = new Set();
  const end = route.findIndex((step) => {
    const floorless = !step.toPlace.length && dug.has(String(step.offset(0, -1, 0)));
    for (const cell of step.toBreak) dug.add(String(cell));
    return floorless;
  });
  return end < 0 ? route : route.slice(0, end);
}

module.exports = { planRoute };
