// The moves that the pathfinder lacks: along ladders and vines, through hatches, and over lily pads.

/// <reference path="pathfinder.d.ts" />

const Move = require('mineflayer-pathfinder/lib/move');
const { facing, isClimbable } = require('./climbing');
const { DOWN, SIDES, UP } = require('../perception/terrain');

/**
 * @typedef {{ name: string, safe: boolean, physical: boolean, liquid: boolean, climbable: boolean, hatch: boolean }} Kind
 */

/** In steps. Climbing is about half as fast as walking, and getting a hold is worth a short way round. */
const [CLIMB, TAKE_HOLD] = [2, 3];

/**
 * @param {Bot} bot
 * @param {(cell: Vec3) => Kind} at the land as the route knows it
 */
function footholds(bot, at) {
  const isPad = (/** @type {Vec3} */ cell) => at(cell).name === 'lily_pad';
  const isShaft = (/** @type {Vec3} */ cell) => at(cell).climbable || at(cell).hatch;
  const isOpen = (/** @type {Vec3} */ cell) => at(cell).safe || at(cell).hatch;
  const hangs = (/** @type {Vec3} */ cell) =>
    !at(cell.plus(DOWN)).physical && (isShaft(cell) || isShaft(cell.plus(DOWN)));

  /** @type {(cell: Vec3, side: Vec3) => boolean} an open hatch walls one side of its cell */
  const isWalled = (cell, side) =>
    [cell, cell.plus(UP)].some((place) => at(place).hatch && facing(bot, place)?.dot(side) === -1);

  /** @param {Move} from */
  function movesFrom(from) {
    /** @type {Move[]} */
    const moves = [];
    /** @type {(cell: Vec3, cost: number) => void} */
    const add = ({ x, y, z }, cost) => void moves.push(new Move(x, y, z, from.remainingBlocks, cost));
    const hasHeadroom = isOpen(from.offset(0, 2, 0));
    if (isShaft(from) && isClimbable(bot, from) && hasHeadroom) add(from.plus(UP), CLIMB);
    if (isShaft(from.plus(DOWN))) add(from.plus(DOWN), CLIMB);
    if (hangs(from)) return moves;
    for (const side of SIDES) {
      const next = from.plus(side);
      if (at(from).liquid && isPad(next.plus(UP)) && hasHeadroom && isOpen(next.offset(0, 2, 0)))
        add(next.plus(UP), TAKE_HOLD);
      if (!isOpen(next.plus(UP)) || isWalled(next, side.scaled(-1))) continue;
      if (isPad(next)) add(next, 1);
      else if (!isOpen(next)) continue;
      else if (hangs(next) || at(next.plus(UP)).hatch) add(next, TAKE_HOLD);
      else if (isPad(next.plus(DOWN)) || (isOpen(next.plus(DOWN)) && hangs(next.plus(DOWN))))
        add(next.plus(DOWN), TAKE_HOLD);
    }
    return moves;
  }

  /** @type {(from: Move, move: Move) => boolean} of the pathfinder's own moves, as work needs firm ground */
  function permits(from, move) {
    if (hangs(from) && move.toBreak.length) return false;
    if ((hangs(from) || isPad(from)) && move.toPlace.length) return false;
    return move.y > from.y || !isWalled(from, move.minus(from));
  }

  return { movesFrom, permits, hangs };
}

module.exports = { footholds };
