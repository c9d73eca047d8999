// Putting a block down.

const { blockOf, data, isCube, propertiesOf, shapesOf, stateOf, withProperties } = require('./blocks');
const { MAX_Y } = require('./chunk');
const { overlap, shifted } = require('../geometry/collision');
const { COMPASS, HEADINGS, UP, heading, turned } = require('./directions');
const { WATER } = require('./fluids');
const { isReplaceable, isSupported, otherHalf } = require('./support');
const { FACING_AWAY, PLACED_AS } = require('../tables/placing');

/** @import { Click, World } from '../world' */

/** A door hangs away from a door beside it, else on the more solid side, else on the side that was clicked. @param {World} world @param {Vec3} position @param {string} facing @param {Vec3} point */
function hinge(world, position, facing, point) {
  const right = COMPASS[turned(facing, 1)];
  const [toLeft, toRight] = [position.minus(right), position.plus(right)].map((cell) => {
    const states = [cell, cell.plus(UP)].map((each) => world.getBlock(each));
    return blockOf(states[0]).name.endsWith('_door') ? -3 : states.filter(isCube).length;
  });
  return (toRight - toLeft || point.minus(position).offset(-0.5, 0, -0.5).dot(right)) > 0 ? 'right' : 'left';
}

/** Which half of a double chest a new chest is. @param {World} world @param {Vec3} position @param {number} single */
function chestHalf(world, position, single) {
  const { facing } = propertiesOf(single);
  const joins = (/** @type {number} */ turn) =>
    world.getBlock(position.plus(COMPASS[turned(facing, turn)])) === single;
  if (joins(1)) return 'left';
  return joins(-1) ? 'right' : 'single';
}

/** The states that a block could take to suit the click, best first. @param {string} name @param {Player} player @param {Click} click @param {Vec3} position */
function orientations(name, player, { face, cursor, position: clicked }, position) {
  const { world } = player;
  const usual = propertiesOf(stateOf(name));
  const facing = heading(player.yaw + (FACING_AWAY.test(name) ? 0 : 180));
  const half = face.y < 0 || (face.y === 0 && cursor.y > 0.5) ? 'top' : 'bottom';
  const wanted = {
    axis: face.x ? 'x' : face.y ? 'y' : 'z',
    facing,
    persistent: true,
    waterlogged: world.getBlock(position) === WATER,
    ...(usual.type === 'bottom' && { type: half }),
    ...(usual.half === 'bottom' && { half }),
    ...(usual.hinge && { hinge: hinge(world, position, facing, clicked.plus(cursor)) }),
  };
  const state = stateOf(name, Object.fromEntries(Object.entries(wanted).filter(([key]) => key in usual)));
  if (usual.type === 'single' && !player.sneaking)
    return [withProperties(state, { type: chestHalf(world, position, state) })];
  if (name !== 'ladder' && !name.endsWith('torch')) return [state];

  const onWall = name === 'ladder' ? state : stateOf(name.replace('torch', 'wall_torch'));
  const walls = HEADINGS.toSorted((a, b) => COMPASS[b].dot(face) - COMPASS[a].dot(face)).map((side) =>
    withProperties(onWall, { facing: side }),
  );
  if (name === 'ladder') return walls;
  return face.y === 0 ? [walls[0], state, ...walls] : [state, ...walls];
}

/** Whether no body is in the block's way. @param {World} world @param {Vec3} position @param {number} state */
function unobstructed(world, position, state) {
  const shapes = shapesOf(state).map((shape) => shifted(shape, position.x, position.y, position.z));
  return ![...world.entities].some(
    (entity) => entity.obstructs && shapes.some((shape) => overlap(shape, entity.box())),
  );
}

/** Doubles a slab that is clicked on its inner face, or from the next block. @param {World} world @param {string} name @param {Click} click */
function joinSlab(world, name, { position, face }) {
  const inner =
    propertiesOf(world.getBlock(position)).type === (face.y > 0 ? 'bottom' : 'top') && face.y !== 0;
  const cell = [...(inner ? [position] : []), position.plus(face)].find((each) => {
    const state = world.getBlock(each);
    return blockOf(state).name === name && propertiesOf(state).type !== 'double';
  });
  const double = stateOf(name, { type: 'double' });
  return cell && unobstructed(world, cell, double) && world.setBlock(cell, double);
}

/** @param {Player} player @param {string} name @param {Click} click @returns {boolean} whether there was room */
function putDown(player, name, click) {
  const { world } = player;
  if (name.endsWith('_slab') && joinSlab(world, name, click)) return true;
  const position = isReplaceable(world.getBlock(click.position))
    ? click.position
    : click.position.plus(click.face);
  const state = orientations(name, player, click, position).find((each) =>
    isSupported(world, position, each),
  );
  if (state === undefined) return false;
  const parts = [{ position, state }, otherHalf(position, state) ?? []].flat();
  const free = parts.every(
    (part) =>
      part.position.y <= MAX_Y &&
      isReplaceable(world.getBlock(part.position)) &&
      unobstructed(world, part.position, part.state),
  );
  return free && parts.every((part) => world.setBlock(part.position, part.state));
}

/** Places the item in the clicking hand, if it is a block and there is room. @param {Player} player @param {Click} click */
function place(player, click) {
  const item = player.inventory[click.slot]?.name;
  // Wheat the item shares its name with the crop, which only seeds may plant.
  if (!item || item === 'wheat') return;
  const name = PLACED_AS[item] ?? item;
  if (name in data.blocksByName && putDown(player, name, click)) player.spend(click.slot, 1);
}

module.exports = { place };
