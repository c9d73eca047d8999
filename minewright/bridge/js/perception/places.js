// The places that the bot remembers, in each dimension, and which of them are news to Python. A cell holds one.

const { Vec3 } = require('vec3');
const { OVERWORLD, dimension, local, partFor } = require('./dimension');
const { nameAt } = require('./terrain');

/**
 * @typedef {object} Place as in messages.py
 * @property {'station' | 'chest' | 'ore' | 'biome' | 'herd' | 'death' | 'home' | 'base' | 'portal' | 'structure' | 'built' | 'scaffolding'} kind
 * @property {string} name
 * @property {Vec3} position
 * @property {string} [dimension] the Overworld, unless it says
 * @property {Record<string, number>} [contents]
 * @property {number} [ready]
 * @property {boolean} [own]
 * @property {boolean} [byMate] whether a mate told of it
 */

/** How many of each name are kept in a dimension. Past that, the furthest is forgotten, and the bot's own last. */
const LIMITS = {
  station: 32,
  chest: 128,
  ore: 24,
  biome: 8,
  herd: 12,
  death: 16,
  home: 1,
  base: 1,
  portal: 32,
  structure: 32,
  built: 20_000,
  scaffolding: 256,
};

/** @type {Map<string, Place>} */
const places = local(new Map());
/** @type {{ places: Set<Place>, gone: { x: number, y: number, z: number, dimension?: string }[] }} */
const news = { places: new Set(), gone: [] };

/** Home and the base share their cells with other places, such as a bed. */
const keyOf = (/** @type {Place} */ { kind, position }) =>
  kind === 'home' || kind === 'base' ? kind : String(position);

/** @type {(earlier: Place[]) => Place[]} what other sessions knew */
function recallPlaces(earlier) {
  return earlier.map((told) => {
    const { x, y, z } = told.position;
    const place = { ...told, position: new Vec3(x, y, z) };
    const there = partFor(places, place.dimension);
    news.places.delete(there.get(keyOf(place)) ?? place);
    there.set(keyOf(place), place);
    return place;
  });
}

/** @type {(bot: Bot, place: Place) => void} home and the base are only ever in the Overworld */
function remember(bot, found) {
  const place = { ...found, dimension: dimension() };
  if (place.dimension !== OVERWORLD && keyOf(place) === place.kind) return;
  news.places.delete(places.get(keyOf(place)) ?? place);
  places.set(keyOf(place), place);
  news.places.add(place);
  if (places.size <= LIMITS[place.kind]) return;
  const alike = remembered(bot, ({ kind, name }) => kind === place.kind && name === place.name);
  if (alike.length > LIMITS[place.kind]) forget(alike.findLast(({ own }) => !own) ?? alike[alike.length - 1]);
}

/** @param {Place} place forgotten, without that being news */
function dropPlace(place) {
  partFor(places, place.dimension).delete(keyOf(place));
  news.places.delete(place);
}

/** @param {Place} place */
function forget(place) {
  dropPlace(place);
  news.gone.push({ ...place.position, dimension: place.dimension });
}

/** @type {(bot: Bot, accept: (place: Place) => unknown) => Place[]} in this dimension, nearest first */
function remembered(bot, accept) {
  const distance = (/** @type {Place} */ { position }) => position.distanceSquared(bot.entity.position);
  return [...places.values()].filter(accept).sort((a, b) => distance(a) - distance(b));
}

/** @type {(where: string, kind: Place['kind']) => Place[]} */
const rememberedIn = (where, kind) =>
  [...partFor(places, where).values()].filter((place) => place.kind === kind);

/** @type {(bot: Bot, cell: Vec3, where?: string) => Place | undefined} */
const placeAt = (bot, cell, where = bot.game.dimension) => partFor(places, where).get(String(cell));

/** @type {(bot: Bot, cell: Vec3) => boolean} whether a skill put it there, and not just to climb on */
function isBuilt(bot, cell) {
  const place = placeAt(bot, cell);
  return Boolean(place?.own) && place?.kind !== 'scaffolding' && place?.kind !== 'portal';
}

/** @type {(bot: Bot, place: Place) => boolean} whether its block, if it has one, is still there */
function stands(bot, { kind, name, position }) {
  const soil = (/** @type {string} */ block) => block.replace('grass_block', 'dirt');
  if (name === 'unlit_portal') return nameAt(bot, position.offset(0, -1, 0)) === 'obsidian';
  if (kind === 'structure') return name !== 'blaze_spawner' || nameAt(bot, position) === 'spawner';
  return /^(biome|herd|death|home|base)$/.test(kind) || soil(nameAt(bot, position)) === soil(name);
}

/** What has changed since this was last called. */
function placeNews() {
  const told = { places: [...news.places], gone: news.gone.splice(0) };
  news.places.clear();
  return told;
}

module.exports = {
  ...{ recallPlaces, remember, forget, dropPlace, placeNews },
  ...{ remembered, rememberedIn, placeAt, isBuilt, stands },
};
