// Getting about a building site. Unlike a route across country, it digs nothing but the bot's scaffolding, knows
// which odd blocks bear a player, and can be asked what would be if a cell were changed.

const { Vec3 } = require('vec3');
const { isUsable } = require('../blocks/build');
const { CLIMBABLE, TRAPDOOR, isHatch } = require('../movement/climbing');
const { footholds } = require('../movement/footholds');
const { HURTS } = require('../movement/footwork');
const { AIR, DOOR, DOWN, SIDES, THIN, UP, feet, keyOf } = require('../perception/terrain');

/**
 * @typedef {import('prismarine-block').Block} Block
 * @typedef {ReturnType<typeof kindOf>} Kind
 * @typedef {import('../movement/route').Step} Step
 * @typedef {Vec3 & Pick<Step, 'toBreak' | 'toPlace' | 'cost'> & { from?: Spot }} Spot a cell, and the way to it
 * @typedef {object} Rules
 * @property {Set<number>} scaffolds the cells that may be dug
 * @property {(cell: Vec3) => boolean} [mayFill] those that may get scaffolding
 * @property {boolean} [bridges] whether it builds across as well as up
 * @property {number} [fall] how far it may drop, if further than is safe
 * @property {{ cell: Vec3, block: Block }[]} [changes] as if those were there
 * @property {Vec3} [origin] as if the bot were there
 */

/** In steps. Scaffolding has to be taken down again, and a drop climbed again. */
const COSTS = { build: 8, dig: 4, door: 3, swim: 6, drop: 2, trample: 12 };
const [HIGHEST_JUMP, SAFE_FALL] = [1.2, 3];
/** Half of a player's width. */
const GIRTH = 0.3;

/** @param {Pick<Block, 'name' | 'shapes'>} block */
function kindOf({ name, shapes }) {
  const under = (/** @type {number} */ margin) =>
    shapes.filter(
      ([x0, , z0, x1, , z1]) => Math.max(x0, z0) <= 0.5 + margin && Math.min(x1, z1) >= 0.5 - margin,
    );
  const top = under(0).length ? Math.max(...under(GIRTH).map((shape) => shape[4])) : 0;
  const door = DOOR.test(name);
  const isThin = !shapes.length || (THIN.test(name) && name !== 'lily_pad') || (name === 'snow' && top < 0.2);
  return {
    ...{ name, top, door, hatch: false, liquid: name === 'water', climbable: CLIMBABLE.test(name) },
    safe: (door || isThin) && !HURTS.test(name),
    physical: top >= 0.5 && top <= 1 && !door && !HURTS.test(name),
    vacant: AIR.test(name) || /^(short_grass|grass|fern)$/.test(name) || (name === 'snow' && !top),
  };
}

const UNLOADED = kindOf({ name: '', shapes: [[0, 0, 0, 1, 2, 1]] });
/** By block state. @type {WeakMap<Bot, Map<number, Kind>>} */
const kinds = new WeakMap();

/** @type {(bot: Bot, changes: NonNullable<Rules['changes']>) => (cell: Vec3) => Kind} reads each cell once */
function landOf(bot, changes) {
  const byState = kinds.get(bot) ?? new Map();
  kinds.set(bot, byState);
  const byCell = new Map(changes.map(({ cell, block }) => [keyOf(cell), kindOf(block)]));
  function read(/** @type {Vec3} */ cell) {
    if (!bot.world.getColumnAt(cell)) return UNLOADED;
    const state = bot.world.getBlockStateId(cell);
    const block = byState.has(state) ? null : bot.blockAt(cell, false);
    if (block) byState.set(state, kindOf(block));
    const kind = byState.get(state) ?? UNLOADED;
    return TRAPDOOR.test(kind.name) && isHatch(bot, cell) ? { ...kind, physical: false, hatch: true } : kind;
  }
  return (cell) => {
    const key = keyOf(cell);
    if (!byCell.has(key)) byCell.set(key, read(cell));
    return /** @type {Kind} */ (byCell.get(key));
  };
}

/** @type {(cell: Vec3, cost: number, toBreak?: Vec3[], toPlace?: Spot['toPlace']) => Spot} */
const spot = ({ x, y, z }, cost, toBreak = [], toPlace = []) =>
  Object.assign(new Vec3(x, y, z), { cost: cost + COSTS.dig * toBreak.length, toBreak, toPlace });

/** @type {(bot: Bot, rules: Rules) => { start: Spot, movesFrom: (from: Spot) => Spot[], rests: (at: Spot) => boolean }} */
function waysOf(bot, { scaffolds, mayFill, bridges, changes = [], origin = feet(bot), fall = SAFE_FALL }) {
  const at = landOf(bot, changes);
  const holds = footholds(bot, at);
  const isScaffold = (/** @type {Vec3} */ cell) => at(cell).physical && scaffolds.has(keyOf(cell));

  /** @type {(cells: Vec3[]) => Vec3[] | undefined} what to dig to pass through them, if that will do */
  function passage(cells) {
    const blocked = cells.filter((cell) => !at(cell).safe);
    return blocked.every(isScaffold) ? blocked : undefined;
  }

  /** @type {(cell: Vec3, height: number) => Vec3 | undefined} where a body comes to rest that falls in there, if safely */
  function landing(cell, height) {
    for (let here = cell; height - here.y <= fall; here = here.plus(DOWN)) {
      const floor = at(here.plus(DOWN));
      if (at(here).liquid) return at(here.plus(UP)).liquid ? undefined : here;
      if (floor.physical) return height - (here.y - 1 + floor.top) <= fall ? here : undefined;
      if (!floor.safe || floor.door || floor.climbable) return;
    }
  }

  /** @type {(from: Spot, side: Vec3, height: number) => Spot | undefined} */
  function walk(from, side, height) {
    const next = from.plus(side);
    const toBreak = passage([next, next.plus(UP)]);
    const end = toBreak && landing(next, height);
    if (!end) return;
    const isLevel = end.y === from.y;
    if (!isLevel && [from, next, next.plus(UP)].some((cell) => at(cell).door)) return;
    const tolls = [
      at(end).door && COSTS.door,
      at(end).liquid && COSTS.swim,
      !isLevel && at(end.plus(DOWN)).name === 'farmland' && COSTS.trample,
    ];
    return spot(
      end,
      tolls.reduce(
        (/** @type {number} */ sum, toll) => sum + Number(toll),
        1 + COSTS.drop * (from.y - end.y),
      ),
      toBreak,
    );
  }

  /** @type {(from: Spot, side: Vec3, height: number) => Spot | undefined} */
  function jump(from, side, height) {
    const step = from.plus(side);
    const { physical, top, name } = at(step);
    if (!physical || step.y + top - height > HIGHEST_JUMP) return;
    const cells = [from.offset(0, 2, 0), step.plus(UP), step.offset(0, 2, 0)];
    const toBreak = passage(cells);
    if (!toBreak || [from, ...cells].some((cell) => at(cell).door) || at(cells[2]).liquid) return;
    return spot(cells[1], 2 + (name === 'farmland' ? COSTS.trample : 0), toBreak);
  }

  /** @type {(from: Spot, floor: Vec3) => Spot[]} */
  function scaffoldMoves(from, floor) {
    const isFillable = (/** @type {Vec3} */ cell) => at(cell).vacant && mayFill?.(cell);
    const isClear = (/** @type {Vec3} */ cell) => at(cell).safe && !at(cell).door && !at(cell).liquid;
    /** @type {(way: Vec3) => Spot} */
    const built = (way) =>
      spot(from.plus(way), COSTS.build, [], [{ ...floor, dx: way.x, dy: way.y, dz: way.z, jump: way.y > 0 }]);
    const across = (bridges ? SIDES : []).filter(
      (side) => isClear(from.plus(side)) && isClear(from.plus(side).plus(UP)) && isFillable(floor.plus(side)),
    );
    return [...(isClear(from.offset(0, 2, 0)) && isFillable(from) ? [UP] : []), ...across].map(built);
  }

  /** @param {Spot} from */
  function movesFrom(from) {
    const floor = from.plus(DOWN);
    const { physical, top, name } = at(floor);
    const [isBuiltUp, hangs] = [from.toPlace.length > 0, holds.hangs(from)];
    const height = physical ? floor.y + top : from.y;
    const moves = SIDES.flatMap((side) => [
      walk(from, side, height),
      hangs ? undefined : jump(from, side, height),
    ]);
    const below = isScaffold(floor) && landing(floor, height);
    if (below) moves.push(spot(below, 1, [floor]));
    if (mayFill && (isBuiltUp || (physical && top > 0.9 && !isUsable(name))))
      moves.push(...scaffoldMoves(from, floor));
    const asStep = (/** @type {Spot} */ move) => /** @type {Step} */ (move);
    const byLadder = [from, floor].some((cell) =>
      [cell, ...SIDES.map((side) => cell.plus(side))].some((near) => at(near).climbable || at(near).hatch),
    );
    const walked = moves.filter((move) => move !== undefined);
    if (!byLadder) return walked;
    return [
      ...walked.filter((move) => holds.permits(asStep(from), asStep(move))),
      ...holds.movesFrom(asStep(from)).map((move) => spot(move, move.cost)),
    ];
  }

  const isUndermined = changes.some(({ cell }) => cell.equals(origin.plus(DOWN)));
  const start = isUndermined ? landing(origin, origin.y) : origin;
  return {
    start: spot(start ?? origin, 0),
    movesFrom: start ? movesFrom : () => [],
    rests: (cell) => !holds.hangs(cell),
  };
}

/**
 * Every cell that the moves lead to, cheapest first, with its whole cost. Costs are whole numbers.
 * @template {Vec3 & { cost: number, from?: Cell }} Cell
 * @param {Cell[]} starts
 * @param {(from: Cell) => Cell[]} movesFrom
 * @returns {Generator<Cell>}
 */
function* flood(starts, movesFrom) {
  const byCost = [starts];
  const reached = new Set();
  for (const cells of byCost) {
    for (const from of cells ?? []) {
      if (reached.has(keyOf(from))) continue;
      reached.add(keyOf(from));
      yield from;
      for (const move of movesFrom(from)) {
        if (reached.has(keyOf(move))) continue;
        Object.assign(move, { from, cost: from.cost + move.cost });
        byCost[move.cost] ??= [];
        byCost[move.cost].push(move);
      }
    }
  }
}

/** @type {<Cell extends { from?: Cell }>(end: Cell) => Cell[]} from the start of its flood */
function pathTo(end) {
  const path = [];
  for (let /** @type {typeof end | undefined} */ at = end; at; at = at.from) path.unshift(at);
  return path;
}

module.exports = { SAFE_FALL, waysOf, flood, pathTo, spot };
