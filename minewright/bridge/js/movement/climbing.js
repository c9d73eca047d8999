// Ladders, vines, and the wooden trapdoor over a ladder, here called a hatch: how the body gets along them.

const { COMPASS, DOWN, centre, isSolid, nameAt } = require('../perception/terrain');

/** @typedef {(bot: Bot, cell: Vec3) => boolean} CellTest */

const CLIMBABLE = /^(ladder|vine)$/;
const TRAPDOOR = /^(?!iron)\w+_trapdoor$/;
/** How far from the middle of its cell the bot aims: into a ladder on the way up, and clear of its top edge on the way down. */
const [LEAN, CLEARANCE] = [0.3, 0.1];

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} away from the side that a ladder or an open trapdoor is on */
const facing = (bot, cell) => COMPASS[String(bot.blockAt(cell, false)?.getProperties().facing)];

/** @type {CellTest} */
const isHatch = (bot, cell) => TRAPDOOR.test(nameAt(bot, cell)) && nameAt(bot, cell.plus(DOWN)) === 'ladder';

/** @type {CellTest} an open hatch is, if it continues its ladder */
const isClimbable = (bot, cell) =>
  CLIMBABLE.test(nameAt(bot, cell)) ||
  (isHatch(bot, cell) && facing(bot, cell) === facing(bot, cell.plus(DOWN)));

/** @type {CellTest} */
const isShaft = (bot, cell) => CLIMBABLE.test(nameAt(bot, cell)) || isHatch(bot, cell);

/** @type {CellTest} whether the cell is in a climb or at its top, with no floor to rest on */
const hangs = (bot, cell) =>
  isShaft(bot, cell.plus(DOWN)) || (isShaft(bot, cell) && !isSolid(bot, cell.plus(DOWN)));

/** @type {(bot: Bot, cell: Vec3, rising: boolean) => boolean} for a cell that hangs */
function hasClimbedTo(bot, cell, rising) {
  const { position, onGround } = bot.entity;
  const height = position.y - cell.y;
  if (position.xzDistanceTo(centre(cell)) > 0.45) return false;
  if (!rising) return height < 0.6;
  if (isClimbable(bot, cell)) return height > -0.3;
  // A ladder's top edge bears the bot, which can jump on from there.
  return height > -0.05 && (onGround || nameAt(bot, cell.plus(DOWN)) !== 'ladder');
}

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} where to aim, if the way to the cell is along a ladder */
function ladderAim(bot, cell) {
  const { position } = bot.entity;
  if (position.y > cell.y + 0.6) {
    const away = isShaft(bot, cell) && facing(bot, cell);
    return away ? centre(cell).plus(away.scaled(CLEARANCE)) : undefined;
  }
  if (position.xzDistanceTo(centre(cell)) > 0.6 || !hangs(bot, cell)) return;
  const ladder = [-1, -2].map((y) => cell.offset(0, y, 0)).find((place) => nameAt(bot, place) === 'ladder');
  const away = ladder && facing(bot, ladder);
  return away && centre(cell).minus(away.scaled(LEAN));
}

/** prismarine-physics lists no version after 1.20 for climbing a hatch, though the game still allows it. */
function mendHatchPhysics() {
  /** @type {{ name: string, versions: string[] }[]} */
  const features = require('prismarine-physics/lib/features.json');
  const [hatches, jumping] = ['climbableTrapdoor', 'climbUsingJump'].map((wanted) =>
    features.find(({ name }) => name === wanted),
  );
  hatches?.versions.push(...(jumping?.versions ?? []));
}

module.exports = {
  ...{ CLIMBABLE, TRAPDOOR, facing, isHatch, isClimbable, hangs },
  ...{ hasClimbedTo, ladderAim, mendHatchPhysics },
};
