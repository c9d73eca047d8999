const { deeds } = require('./deeds');
const { holdings } = require('../inventory/inventory');
const { enchantments } = require('../inventory/tools');
const { Vec3 } = require('vec3');
const { isBuilt } = require('./places');
const { blockKinds, findEntities, isMob } = require('./search');
const { survey } = require('./sight');
const { AIR, biomeAt, nameAt } = require('./terrain');

/** @typedef {import('../runtime/context').Player} Player */

const RADIUS = 32;
const ARMOUR_SLOTS = [5, 9];

/** The fields of Observation in observation.py that take no search. */
function glance(/** @type {Player} */ { bot, deaths }) {
  const { position } = bot.entity;
  return {
    position,
    dimension: bot.game.dimension,
    inventory: holdings(bot),
    gear: gear(bot),
    health: bot.health,
    food: bot.food,
    biome: biomeAt(bot, position.floored()),
    time_of_day: bot.time.timeOfDay,
    ticks: bot.time.age,
    deaths,
    worn: bot.inventory.slots.slice(...ARMOUR_SLOTS).flatMap((item) => item?.name ?? []),
    deeds,
  };
}

/** @param {Player} player */
function observe(player) {
  const { bot } = player;
  const { position } = bot.entity;
  const mobs = findEntities(bot, RADIUS).filter(isMob).reverse();
  return {
    ...glance(player),
    blocks: nearestFirst(blockKinds(bot, RADIUS)),
    mobs: nearestFirst(Object.fromEntries(mobs.map((mob) => [mob.name, mob.position.distanceTo(position)]))),
  };
}

/** @param {Bot} bot */
function gear(bot) {
  // The first slot shows what the crafting grid would make.
  const held = bot.inventory.slots.slice(1).flatMap((item) => (item?.maxDurability ? [item] : []));
  return held.map((item) => ({
    name: item.name,
    uses_left: item.maxDurability - item.durabilityUsed,
    enchantments: Object.fromEntries(enchantments(bot, item).map(({ name, lvl }) => [name, lvl])),
  }));
}

/** @param {Record<string, number>} distances */
function nearestFirst(distances) {
  const sorted = Object.entries(distances).sort(([, a], [, b]) => a - b);
  return Object.fromEntries(sorted.map(([name, distance]) => [name, Math.round(distance * 10) / 10]));
}

/** @type {(player: Player, cube: { centre: Vec3, radius: number }) => Record<string, Vec3[]>} */
function blocksAround({ bot }, { centre, radius }) {
  const middle = new Vec3(centre.x, centre.y, centre.z).floored();
  const seen = survey(bot);
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  const cells = span
    .flatMap((y) => span.flatMap((z) => span.map((x) => middle.offset(x, y, z))))
    .filter((cell) => (seen(cell.x, cell.y, cell.z) || isBuilt(bot, cell)) && !AIR.test(nameAt(bot, cell)));
  return /** @type {Record<string, Vec3[]>} */ (Object.groupBy(cells, (cell) => nameAt(bot, cell)));
}

module.exports = { glance, observe, blocksAround };
