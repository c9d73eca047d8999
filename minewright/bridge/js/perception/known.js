// The land as far as the bot knows it. What it has not seen, it takes for plain rock.

const { hasSeen } = require('./sight');
const { FACES, SIDES, UP, isSolid, nameAt } = require('./terrain');
const { isLiquid } = require('./water');

/** @typedef {(bot: Bot, cell: Vec3) => boolean} CellTest */

/** @type {CellTest} */
const seemsSolid = (bot, cell) => isSolid(bot, cell) || !hasSeen(bot, cell);

/** @type {CellTest} */
const seenLiquid = (bot, cell) => isLiquid(bot, cell) && hasSeen(bot, cell);

/** @type {CellTest} whether digging the cell would let one flow in */
const bySeenLiquid = (bot, cell) => [UP, ...SIDES].some((face) => seenLiquid(bot, cell.plus(face)));

/** @type {CellTest} on any side, or underneath, where it would burn a drop */
const bySeenLava = (bot, cell) =>
  FACES.some((face) => nameAt(bot, cell.plus(face)) === 'lava' && hasSeen(bot, cell.plus(face)));

module.exports = { seemsSolid, seenLiquid, bySeenLiquid, bySeenLava };
