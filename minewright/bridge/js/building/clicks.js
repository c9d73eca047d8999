// How a player gets a block to lie as wanted: which neighbour to click, where on its face, and which way to look.

const { COMPASS, DOWN, FACES, FALLS, SIDES, UP, nameAt } = require('../perception/terrain');
const { wantsMore } = require('./states');

/**
 * @typedef {import('./states').State} State
 * @typedef {import('../blocks/build').Click} Click
 */

/** @type {Record<string, Vec3>} */
const WAYS = { ...COMPASS, up: UP, down: DOWN };
const ON_A_WALL = /wall_(torch|sign|banner|head|skull|fan)$|^(ladder|tripwire_hook)$/;
/** These point out of the face that is clicked. */
const POINTS_OUT = /shulker_box$|^(end_rod|lightning_rod|amethyst_cluster|\w+_amethyst_bud)$/;
/** These face the way that the player looks. Most others face the player. */
const FACES_AWAY =
  /_(stairs|door|bed|fence_gate|button)$|campfire$|^(observer|lever|grindstone|bell|cocoa|decorated_pot)$/;
const TILTS = /piston$|^(barrel|dispenser|dropper|observer)$/;
/** These have a shape, yet need a floor. What has no shape is taken to need one too. */
const ON_A_FLOOR =
  /_(door|carpet)$|(anvil|candle|azalea)$|^(cactus|cake|snow|repeater|comparator|bamboo|sea_pickle|bell)$/;
const CLINGS = /torch$|_button$|^((soul_)?lantern|lever|vine|glow_lichen)$/;

/** @type {(bot: Bot, name: string) => boolean} */
const hasShape = (bot, name) => bot.registry.blocksByName[name].boundingBox === 'block';

/** @type {(bot: Bot, name: string) => boolean} */
const needsFloor = (bot, name) =>
  ON_A_FLOOR.test(name) || FALLS.test(name) || (!hasShape(bot, name) && name !== 'cobweb');

/** @type {(bot: Bot, state: State) => boolean} whether it drops when the block that it was placed against goes */
const isAttached = (bot, { name }) => ON_A_WALL.test(name) || CLINGS.test(name) || needsFloor(bot, name);

/** @type {(bot: Bot, state: State) => Vec3[]} the ways from its cell to the neighbours that it can be placed against */
function sidesFor(bot, { name, chosen }) {
  const facing = WAYS[chosen.facing];
  const behind = facing ? [facing.scaled(-1)] : undefined;
  if (ON_A_WALL.test(name) || chosen.face === 'wall') return behind ?? SIDES;
  if (POINTS_OUT.test(name)) return behind ?? FACES;
  if (chosen.hanging === 'true' || chosen.face === 'ceiling' || name.endsWith('hanging_sign')) return [UP];
  if (chosen.hanging === 'false' || chosen.face === 'floor') return [DOWN];
  if (/^(soul_)?lantern$/.test(name)) return [DOWN, UP];
  if (name.endsWith('torch')) return [DOWN, ...SIDES];
  if (/_button$|^lever$/.test(name)) return [...(behind ?? SIDES), DOWN, UP];
  if (CLINGS.test(name)) return SIDES;
  if (needsFloor(bot, name) || chosen.rotation) return [DOWN];
  if (name === 'hopper' && facing) return facing.y ? [DOWN, UP] : [facing];
  if (chosen.axis) return FACES.filter((way) => way[/** @type {'x'} */ (chosen.axis)]);
  const half = chosen.half ?? chosen.type;
  const level = half === 'top' ? [UP] : half === 'bottom' ? [DOWN] : [DOWN, UP];
  return [...level, ...((name.endsWith('_trapdoor') && behind) || SIDES)];
}

/** @type {(state: State) => Click['look']} where it matters */
function lookFor({ name, chosen }) {
  if (chosen.rotation)
    return { yaw: (/_(head|skull)$/.test(name) ? Math.PI : 0) - (Number(chosen.rotation) * Math.PI) / 8 };
  const facing = WAYS[chosen.facing];
  if (!facing || ON_A_WALL.test(name) || POINTS_OUT.test(name) || name === 'hopper') return;
  const { x, y, z } = facing.scaled(FACES_AWAY.test(name) ? 1 : -1);
  // An anvil lies a quarter turn clockwise from the look.
  const yaw = Math.atan2(-x, -z) - (name.endsWith('anvil') ? Math.PI / 2 : 0);
  return TILTS.test(name) ? { yaw, pitch: (y * Math.PI) / 2 } : { yaw };
}

/** @type {(state: State, way: Vec3) => Vec3} the point of the neighbour's face, from that neighbour's corner */
function cursorFor({ given, chosen }, way) {
  const cursor = way.scaled(-0.5).offset(0.5, 0.5, 0.5);
  if (!way.y) cursor.y = (chosen.half ?? chosen.type) === 'top' ? 0.75 : 0.25;
  // It decides the hinge only where the walls and doors beside it do not.
  const facing = given.hinge && WAYS[chosen.facing];
  return facing ? cursor.plus(facing.cross(UP).scaled(given.hinge === 'right' ? 0.25 : -0.25)) : cursor;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} a click on grass, snow or water goes into that very cell */
const takesClicks = (bot, cell) => {
  const name = nameAt(bot, cell);
  return (hasShape(bot, name) && name !== 'snow') || name === 'sugar_cane';
};

/** @type {(bot: Bot, state: State, on: Vec3, way: Vec3) => boolean} whether that neighbour would spoil the click */
function interferes(bot, { name, chosen }, on, way) {
  if (nameAt(bot, on) !== name) return false;
  const { type, facing } = bot.blockAt(on, false)?.getProperties() ?? {};
  // A chest that is put against another's side turns to match it.
  if (name.endsWith('chest')) return !way.y && facing !== chosen.facing;
  // A slab that is clicked on its open half doubles.
  if (!name.endsWith('_slab') || type === 'double') return false;
  return way.y ? (type === 'bottom') === way.y < 0 : type !== (chosen.type === 'top' ? 'top' : 'bottom');
}

/** @type {(bot: Bot, cell: Vec3, state: State) => Click[]} those that can be made now, best first */
function clicksFor(bot, cell, state) {
  const there = nameAt(bot, cell) === state.name && bot.blockAt(cell, false);
  if (there && wantsMore(state, there)) {
    const face = there.getProperties().type === 'top' ? DOWN : UP;
    return [{ on: cell, face, cursor: cursorFor(state, UP.scaled(0)) }];
  }
  return sidesFor(bot, state)
    .filter((way) => takesClicks(bot, cell.plus(way)) && !interferes(bot, state, cell.plus(way), way))
    .map((way) => ({
      on: cell.plus(way),
      face: way.scaled(-1),
      cursor: cursorFor(state, way),
      look: lookFor(state),
      // Or it would join the chest beside it.
      sneaks: state.given.type === 'single',
    }));
}

module.exports = { clicksFor, sidesFor, isAttached, hasShape, takesClicks };
