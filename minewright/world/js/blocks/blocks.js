// Block states: the numbers that chunks hold and the protocol sends.

const VERSION = '1.20.4';
const data = require('minecraft-data')(VERSION);

/** @typedef {Record<string, string | number | boolean>} Properties */

const AIR = 0;

/** The kind of block that a state belongs to. @param {number} state */
const blockOf = (state) => data.blocksByStateId[state];

/** @param {{type: string, values?: unknown[]}} property */
const valuesOf = (property) =>
  property.type === 'bool' ? ['true', 'false'] : (property.values ?? []).map(String);

/** Works out a fact about each state once, when it is first asked for. @template T @param {(state: number) => T} fact @returns {(state: number) => T} */
function perState(fact) {
  /** @type {Map<number, T>} */
  const known = new Map();
  return (state) => {
    if (!known.has(state)) known.set(state, fact(state));
    return /** @type {T} */ (known.get(state));
  };
}

/** A state's properties, each as text, as commands spell them. @type {(state: number) => Readonly<Record<string, string>>} */
const propertiesOf = perState((state) => {
  const block = blockOf(state);
  /** @type {Record<string, string>} */
  const properties = {};
  let rest = state - block.minStateId;
  for (const property of (block.states ?? []).toReversed()) {
    properties[property.name] = valuesOf(property)[rest % property.num_values];
    rest = Math.floor(rest / property.num_values);
  }
  return properties;
});

/** The same block with some properties changed. Throws on one it lacks. @param {number} state @param {Properties} changes */
function withProperties(state, changes) {
  const block = blockOf(state);
  const current = propertiesOf(state);
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(current, name));
  if (unknown) throw new RangeError(`Block minecraft:${block.name} does not have property '${unknown}'`);
  let offset = 0;
  for (const property of block.states ?? []) {
    const value = String(changes[property.name] ?? current[property.name]);
    const index = valuesOf(property).indexOf(value);
    if (index < 0) {
      throw new RangeError(
        `Block minecraft:${block.name} does not accept '${value}' for ${property.name} property`,
      );
    }
    offset = offset * property.num_values + index;
  }
  return block.minStateId + offset;
}

/** @param {string} name @param {Properties} [properties] */
const stateOf = (name, properties = {}) => withProperties(data.blocksByName[name].defaultState, properties);

/** The boxes that a state collides with, as [x0, y0, z0, x1, y1, z1] within its cell. @param {number} state */
function shapesOf(state) {
  const block = blockOf(state);
  const ids = data.blockCollisionShapes.blocks[block.name];
  const shapes = data.blockCollisionShapes.shapes[Array.isArray(ids) ? ids[state - block.minStateId] : ids];
  return /** @type {number[][]} */ (/** @type {unknown} */ (shapes));
}

const isCube = perState((state) => shapesOf(state).join() === '0,0,0,1,1,1');

/** Whether a block fills its cell and cannot be seen through. */
const isOpaque = perState((state) => isCube(state) && !blockOf(state).transparent);

/** Whether a block is bulky enough to stop a fluid or crowd a cactus, which the game calls solid. */
const isSolid = perState((state) => {
  const shapes = shapesOf(state);
  const [x, y, z] = [0, 1, 2].map(
    (axis) => Math.max(...shapes.map((box) => box[axis + 3])) - Math.min(...shapes.map((box) => box[axis])),
  );
  return (x + y + z) / 3 >= 35 / 48 || y >= 1;
});

/** The name of the block in a cell. @param {import('../world').World} world @param {import('vec3').Vec3} cell */
const nameAt = (world, cell) => blockOf(world.getBlock(cell)).name;

/** @param {RegExp} pattern */
const blocksNamed = (pattern) => data.blocksArray.filter(({ name }) => pattern.test(name));

module.exports = {
  AIR,
  VERSION,
  blockOf,
  blocksNamed,
  data,
  isCube,
  isOpaque,
  isSolid,
  nameAt,
  perState,
  propertiesOf,
  shapesOf,
  stateOf,
  withProperties,
};
