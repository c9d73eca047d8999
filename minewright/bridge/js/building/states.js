// A block state as a builder wants it: the item that places it, and the properties that a player decides.

const prismarineBlock = require('prismarine-block');
const facts = require('../../../game/facts.json');

/**
 * @typedef {object} State
 * @property {string} name
 * @property {Record<string, string>} given every property that was written
 * @property {Record<string, string>} chosen those that must come out right
 * @property {string} [item] what places it, if anything does
 * @property {string} [flaw] why no such block can be
 *
 * @typedef {import('prismarine-block').Block} Block
 */

const whole = (/** @type {string} */ pattern) => new RegExp(`^(?:${pattern})$`);
const PLACED_FROM = facts.placedFrom.map(({ block, item }) => ({ block: whole(block), item }));
const UNCHOSEN = facts.unchosen.map(({ block, property }) => ({ block: whole(block), property }));
const CHOSEN = [...facts.chosenProperties, ...facts.amounts];
/** Nothing needs digging out of these. */
const EMPTY = /^(\w*air|water|bubble_column|lava)$/;
/** Grass spreads and dies by itself. */
const SOIL = /^(dirt|grass_block)$/;

/** @type {(registry: Registry, name: string) => string | undefined} */
function itemFor(registry, name) {
  const row = PLACED_FROM.find(({ block }) => block.test(name));
  const item = row ? name.replace(row.block, row.item) : name;
  return Object.hasOwn(registry.itemsByName, item) ? item : undefined;
}

/** @type {(registry: Registry, name: string, given?: Record<string, string>) => State} */
function stateOf(registry, name, given = {}) {
  const options = new Map(
    (registry.blocksByName[name].states ?? []).map(({ name, type, values }) => [
      name,
      type === 'bool' ? ['true', 'false'] : values?.map(String),
    ]),
  );
  const isChosen = (/** @type {string} */ key) =>
    CHOSEN.includes(key) && !UNCHOSEN.some(({ block, property }) => property === key && block.test(name));
  // As in a command, and not as the nearest face happens to make it.
  const upright = ['half', 'type'].filter((key) => options.get(key)?.includes('bottom'));
  const chosen = Object.fromEntries([
    ...upright.map((key) => [key, 'bottom']),
    ...Object.entries(given).filter(([key]) => isChosen(key)),
  ]);
  const [key, value] =
    Object.entries(chosen).find(
      ([key, value]) => !options.has(key) || options.get(key)?.includes(value) === false,
    ) ?? [];
  if (!key) return { name, given, chosen, item: itemFor(registry, name) };
  const flaw = options.has(key)
    ? `the ${key} of ${name} is one of ${options.get(key)?.join(', ')}, not '${value}'`
    : `${name} has no ${key}; it has ${[...options.keys()].filter(isChosen).join(', ') || 'nothing to choose'}`;
  return { name, given, chosen, flaw };
}

/** @type {(state: State, changes: Record<string, string>) => State} */
const withChosen = (state, changes) => ({ ...state, chosen: { ...state.chosen, ...changes } });

/** @type {(properties: Record<string, unknown>) => number} how many items such a block is made of */
const amountOf = (properties) =>
  properties.type === 'double' ? 2 : Number(facts.amounts.map((key) => properties[key]).find(Boolean) ?? 1);

/** @param {State} state */
const isAir = ({ name }) => /^(\w+_)?air$/.test(name);

/** @type {(state: State, block: Block) => string[] | undefined} the properties that are wrong, if the block is right */
function differences(state, block) {
  if (isAir(state)) return EMPTY.test(block.name) && block.name !== 'lava' ? [] : undefined;
  const isKin = state.name.endsWith('torch')
    ? block.name.replace('wall_', '') === state.name
    : SOIL.test(state.name) && SOIL.test(block.name);
  if (block.name !== state.name && !isKin) return;
  const actual = block.getProperties();
  return Object.keys(state.chosen).filter((key) => String(actual[key]) !== state.chosen[key]);
}

/** @type {(state: State, block: Block) => boolean} whether one more of the item, clicked into it, gets nearer */
const wantsMore = (state, block) =>
  block.name === state.name && amountOf(block.getProperties()) < amountOf(state.chosen);

/** Costly to make. @type {WeakMap<Registry, ReturnType<typeof prismarineBlock>>} */
const blockTypes = new WeakMap();

/** @type {(registry: Registry, state: State) => Block} as it will be once it is placed */
function blockFor(registry, state) {
  const Block = blockTypes.get(registry) ?? prismarineBlock(registry);
  blockTypes.set(registry, Block);
  const { defaultState, minStateId, maxStateId } = registry.blocksByName[state.name];
  const usual = Block.fromStateId(defaultState, 0);
  const wanted = Object.entries({ ...usual.getProperties(), ...state.chosen });
  for (let id = minStateId; id <= maxStateId; id++) {
    const block = Block.fromStateId(id, 0);
    if (wanted.every(([key, value]) => String(block.getProperties()[key]) === String(value))) return block;
  }
  return usual;
}

module.exports = { EMPTY, stateOf, blockFor, withChosen, amountOf, isAir, differences, wantsMore };
