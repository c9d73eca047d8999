// Every search for blocks, mobs and drops, among those that the bot may know of. Blocks are found through the
// palettes of chunk sections, since mineflayer's findBlocks takes 100 ms to find nothing and misses blocks near
// a chunk's corner.

const { Vec3 } = require('vec3');
const { isLeftLying } = require('../manners/belongings');
const { allows } = require('../manners/protection');
const { stackOf } = require('./drops');
const { statesIn } = require('./sections');
const { inSight, seenHere, survey } = require('./sight');

/** @typedef {import('./sections').Column} Column */

const AIR = new Set(['air', 'cave_air', 'void_air']);

/**
 * The loaded sections within the radius that the bot has seen any of, nearest first, after a look round.
 * @param {Bot} bot
 * @param {number} radius
 */
function sectionsAround(bot, radius) {
  const from = bot.entity.position.floored();
  const found = [];
  survey(bot);
  const memory = seenHere(bot);
  for (let x = (from.x - radius) >> 4; x <= (from.x + radius) >> 4; x++) {
    for (let z = (from.z - radius) >> 4; z <= (from.z + radius) >> 4; z++) {
      const column = /** @type {Column | undefined} */ (/** @type {unknown} */ (bot.world.getColumn(x, z)));
      for (const [index, section] of column?.sections.entries() ?? []) {
        if (!column || !section) continue;
        const corner = new Vec3(x * 16, (column.minY ?? 0) + index * 16, z * 16);
        const distance = from.distanceTo(from.max(corner).min(corner.offset(15, 15, 15)));
        const seen = memory?.bitsAround(corner.x, corner.y, corner.z);
        if (distance > radius || (memory && !seen)) continue;
        found.push({ column, corner, distance, states: statesIn(section), from, seen });
      }
    }
  }
  return found.sort((a, b) => a.distance - b.distance);
}

/**
 * Visits the seen cells whose state is marked. This loop is most of the cost of an observation.
 * @param {ReturnType<typeof sectionsAround>[number]} section
 * @param {Uint8Array} marked
 * @param {(state: number, distance: number, x: number, y: number, z: number) => void} visit
 */
function scan({ column, corner, from, seen }, marked, visit) {
  const cell = new Vec3(0, 0, 0);
  for (let index = 0; index < 4096; index++) {
    if (seen && !(seen[index >> 3] & (1 << (index & 7)))) continue;
    cell.set(index & 15, corner.y + (index >> 8), (index >> 4) & 15);
    const state = column.getBlockStateId(cell);
    if (!marked[state]) continue;
    const x = corner.x + cell.x;
    const z = corner.z + cell.z;
    const distance = Math.sqrt((x - from.x) ** 2 + (cell.y - from.y) ** 2 + (z - from.z) ** 2);
    visit(state, distance, x, cell.y, z);
  }
}

/**
 * The nearest cells that hold one of the named blocks, nearest first.
 * @param {Bot} bot
 * @param {string[]} names
 * @param {{ radius: number, count?: number, accept?: (cell: Vec3) => boolean }} options
 */
function findBlocks(bot, names, { radius, count = 1, accept = () => true }) {
  const states = new Uint8Array(2 ** 16);
  for (const kind of names.map((name) => bot.registry.blocksByName[name]).filter(Boolean)) {
    states.fill(1, kind.minStateId, kind.maxStateId + 1);
  }
  /** @type {{ cell: Vec3, distance: number }[]} */
  let nearest = [];
  const sift = () => {
    const sorted = nearest.sort((a, b) => a.distance - b.distance);
    nearest = [];
    for (const found of sorted) if (nearest.length < count && accept(found.cell)) nearest.push(found);
  };
  for (const section of sectionsAround(bot, radius)) {
    const limit = nearest[count - 1]?.distance ?? radius;
    if (section.distance > limit) break;
    if (section.states && !section.states.some((state) => states[state])) continue;
    scan(section, states, (_, distance, x, y, z) => {
      if (distance <= limit) nearest.push({ cell: new Vec3(x, y, z), distance });
    });
    if (nearest.length >= count) sift();
  }
  sift();
  return nearest.map(({ cell }) => cell);
}

/**
 * Each kind of block within the radius, with the distance to the nearest.
 * @param {Bot} bot
 * @param {number} radius
 */
function blockKinds(bot, radius) {
  /** @type {Record<string, number>} */
  const nearest = {};
  /** @type {(state: number, distance: number) => string | undefined} */
  const nearer = (state, distance) => {
    const name = bot.registry.blocksByStateId[state]?.name;
    return distance < (nearest[name] ?? radius) && !AIR.has(name) ? name : undefined;
  };
  const marked = new Uint8Array(2 ** 16);
  for (const section of sectionsAround(bot, radius)) {
    if (!section.states) marked.fill(1);
    for (const state of section.states ?? []) marked[state] = nearer(state, section.distance) ? 1 : 0;
    if (section.states && !section.states.some((state) => marked[state])) continue;
    scan(section, marked, (state, distance, x, y, z) => {
      const name = nearer(state, distance);
      if (name && allows(bot, 'dig', new Vec3(x, y, z))) nearest[name] = distance;
    });
  }
  return nearest;
}

/**
 * The other entities within the radius, nearest first. The bot keeps track of drops round a corner too,
 * but not of those that are somebody else's.
 * @param {Bot} bot
 * @param {number} radius
 */
function findEntities(bot, radius, from = bot.entity.position) {
  return Object.values(bot.entities)
    .filter((entity) => entity !== bot.entity && entity.position.distanceTo(from) <= radius)
    .filter((entity) => !isLeftLying(bot, entity))
    .filter(
      ({ name, position, height }) =>
        name === 'item' || [0.9, 0.2].some((part) => inSight(bot, position.offset(0, height * part, 0))),
    )
    .sort((a, b) => a.position.distanceTo(from) - b.position.distanceTo(from));
}

/** @type {(bot: Bot, radius: number, from: Vec3) => Entity[]} nearest first */
const findDrops = (bot, radius, from) =>
  findEntities(bot, radius, from).filter(({ name }) => name === 'item');

/** @type {(entity: Entity) => boolean} */
const isMob = (entity) =>
  ['mob', 'animal', 'hostile', 'passive', 'water_creature', 'ambient'].includes(entity.type);

/** What a drop is, once known. */
const droppedName = (/** @type {Entity} */ drop) => stackOf(drop)?.name;

module.exports = { AIR, findBlocks, blockKinds, findDrops, findEntities, isMob, droppedName };
