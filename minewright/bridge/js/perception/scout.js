// Notices places as the bot goes: stations, veins, biomes, herds and landmarks, and the ground for the map.

const { Vec3 } = require('vec3');
const { mapped, noteSighted, shownAt, vista } = require('./chart');
const { dimension, inNether, onCrossing } = require('./dimension');
const { noteHerds } = require('./herds');
const { PORTAL, noteGoneOut, noteLandmarks, notePortal } = require('./landmarks');
const { forget, placeAt, remember, remembered, stands } = require('./places');
const { allows } = require('../manners/protection');
const { findBlocks } = require('./search');
const { hasSeen, survey } = require('./sight');
const { biomeAt, feet, groundAt, isSecondHalf, nameAt } = require('./terrain');

/**
 * @typedef {import('../runtime/context').Player} Player
 * @typedef {import('./chart').Spot} Spot
 * @typedef {{ x: number, z: number, dimension: string, blocks: string[], heights: number[] }} Patch as in messages.py
 */

const STATION =
  /^(\w+_table|furnace|blast_furnace|smoker|\w+_bed|\w*anvil|brewing_stand|stonecutter|grindstone|loom)$/;
const ORE = /_ore$|^ancient_debris$/;
const isLandmark = (/** @type {string} */ name) => STATION.test(name) || ORE.test(name);
const RADIUS = 32;
/** How far the bot goes between two looks of its own, and how far it must have gone for one to be worth asking for. */
const [STRIDE, STEP] = [32, 4];
/** Under the open sky, where a look is dearest. A search looks at the end of each leg, and so never gets this far. */
const OUTDOOR_STRIDE = 48;
/** A fortress may show only through a gap, for a few steps. */
const NETHER_STRIDE = 16;
/** From how far a player can light a portal. */
const ARMS_LENGTH = 7;
/** Ore this close is taken for one vein, and this few veins of a kind are kept from each square of 32 blocks. */
const [VEIN_WIDTH, VEINS_PER_AREA] = [6, 2];
const BIOME_SPACING = 160;
const CAVE_BIOME = /_caves$|^deep_dark$/;
const MAPPED_CHUNKS = 3;
const SAMPLES = Array.from({ length: 16 }, (_, index) => [(index % 4) * 4 + 2, (index >> 2) * 4 + 2]);

let lookedFrom = new Vec3(Infinity, 0, 0);
let landChanged = false;
/** The biome at the bot's feet, unless it is under the ground. */
let standingIn = '';
/** @type {Vec3[]} the cells where a station or an ore has appeared since then */
const appeared = [];
/** @type {Vec3[]} and those where it has lit a portal */
const lit = [];
/** @type {Patch[]} */
const patches = [];

/** @param {Player} player */
function scout(player) {
  const { bot } = player;
  remember(bot, { kind: 'home', name: 'spawn', position: feet(bot) });
  let tick = 0;
  bot.on('physicsTick', () => {
    if (++tick % 20) return;
    noteOwnBiome(bot);
    const stride = inNether(bot) ? NETHER_STRIDE : standingIn ? OUTDOOR_STRIDE : STRIDE;
    if (lookedFrom.distanceTo(bot.entity.position) > stride) lookAround(player);
  });
  bot.on('blockUpdate', (was, now) => {
    if (was?.type === now.type && now.name !== 'end_portal_frame') return;
    landChanged = true;
    const isLighter = /^(flint_and_steel|fire_charge|ender_eye)$/.test(bot.heldItem?.name ?? '');
    if (PORTAL.test(now.name) && isLighter && now.position.distanceTo(bot.entity.position) < ARMS_LENGTH)
      lit.push(now.position);
    if (isLandmark(now.name)) appeared.push(now.position);
  });
  onCrossing(() => {
    [lookedFrom, standingIn, appeared.length, lit.length] = [new Vec3(Infinity, 0, 0), '', 0, 0];
  });
}

/** Brings what is remembered up to date with what is in view, unless nothing can have changed. */
function lookAround(/** @type {Player} */ { bot, placed, perception }) {
  const moved = lookedFrom.distanceTo(bot.entity.position) >= STEP;
  const isNews = appeared.splice(0).some((cell) => isLandmark(nameAt(bot, cell)) && !placeAt(bot, cell));
  if (!(landChanged || moved) || !bot.world.getColumnAt(bot.entity.position)) return;
  landChanged = false;
  const isGone = (/** @type {import('./places').Place} */ place) =>
    bot.world.getColumnAt(place.position) && !stands(bot, place) && hasSeen(bot, place.position);
  for (const place of remembered(bot, isGone)) {
    if (place.kind === 'portal') noteGoneOut(bot, place);
    else forget(place);
    placed.delete(String(place.position));
  }
  for (const cell of lit.splice(0)) if (PORTAL.test(nameAt(bot, cell))) notePortal(bot, cell, true);
  noteLandmarks(bot);
  // The search is most of the cost of a step. Digging shows nothing new to a bot that sees through rock.
  if (!moved && !isNews && perception === 'all') return;
  lookedFrom = bot.entity.position.clone();
  noteOwnBiome(bot);
  noteVista(bot);
  noteBlocks(bot);
  noteHerds(bot);
  noteGround(bot);
}

/** @param {Bot} bot */
function noteOwnBiome(bot) {
  const position = feet(bot);
  if (!bot.world.getColumnAt(position)) return;
  const biome = biomeAt(bot, position);
  // The land above is what a search comes back for.
  const isUnderIt =
    !inNether(bot) && groundAt(bot, position.x, position.z) > position.y && !CAVE_BIOME.test(biome);
  if (biome !== standingIn && !isUnderIt) noteBiomes(bot, [{ position, biome }]);
  standingIn = isUnderIt ? '' : biome;
}

/** @param {Bot} bot */
function noteVista(bot) {
  const spots = vista(bot);
  noteSighted(spots, feet(bot));
  // The most of a biome around it first, since its fringe may lack what grows there.
  const alike = (/** @type {Spot} */ { position, biome }) =>
    spots.filter((other) => other.biome === biome && other.position.xzDistanceTo(position) < 24).length;
  noteBiomes(bot, spots, alike);
}

/** @type {(bot: Bot, spots: Spot[], merit?: (spot: Spot) => number) => void} the best of each, unless it knows one close by */
function noteBiomes(bot, spots, merit = () => 0) {
  const known = remembered(bot, ({ kind }) => kind === 'biome');
  const isNews = (/** @type {Spot} */ { position, biome }) =>
    biome &&
    !known.some((place) => place.name === biome && place.position.xzDistanceTo(position) < BIOME_SPACING) &&
    !placeAt(bot, position);
  for (const [name, ofName] of Map.groupBy(spots.filter(isNews), ({ biome }) => biome)) {
    const merits = ofName.map(merit);
    remember(bot, { kind: 'biome', name, position: ofName[merits.indexOf(Math.max(...merits))].position });
  }
}

/** @param {Bot} bot */
function noteBlocks(bot) {
  const names = Object.keys(bot.registry.blocksByName).filter(isLandmark);
  const veins = Object.groupBy(
    remembered(bot, ({ kind }) => kind === 'ore'),
    ({ name }) => name,
  );
  for (const position of findBlocks(bot, names, { radius: RADIUS, count: Infinity })) {
    const name = nameAt(bot, position);
    const kind = ORE.test(name) ? 'ore' : 'station';
    const isNew =
      kind === 'ore' ? isNewVein(position, veins[name] ?? []) : !isSecondHalf(bot.blockAt(position));
    if (!isNew || placeAt(bot, position) || !allows(bot, 'use', position)) continue;
    remember(bot, { kind, name, position });
    if (kind === 'ore') veins[name] = [...(veins[name] ?? []), { kind, name, position }];
  }
}

/** @type {(cell: Vec3, veins: import('./places').Place[]) => boolean} */
function isNewVein(cell, veins) {
  const inArea = veins.filter(({ position: { x, z } }) => x >> 5 === cell.x >> 5 && z >> 5 === cell.z >> 5);
  return (
    inArea.length < VEINS_PER_AREA && veins.every(({ position }) => position.distanceTo(cell) > VEIN_WIDTH)
  );
}

/** Maps each chunk nearby once the bot has seen a quarter of its surface. */
function noteGround(/** @type {Bot} */ bot) {
  const here = feet(bot);
  const seen = survey(bot);
  for (let x = (here.x >> 4) - MAPPED_CHUNKS; x <= (here.x >> 4) + MAPPED_CHUNKS; x++) {
    for (let z = (here.z >> 4) - MAPPED_CHUNKS; z <= (here.z >> 4) + MAPPED_CHUNKS; z++) {
      if (mapped.has(x, z) || !bot.world.getColumn(x, z)) continue;
      const tops = SAMPLES.map(([east, south]) => topOf(bot, x * 16 + east, z * 16 + south));
      if (tops.filter((top) => seen(top.x, top.y + 1, top.z)).length < SAMPLES.length / 4) continue;
      mapped.add(x, z);
      const [blocks, heights] = [tops.map((top) => nameAt(bot, top)), tops.map(({ y }) => y)];
      patches.push({ x, z, dimension: dimension(), blocks, heights });
    }
  }
}

/** @type {(bot: Bot, x: number, z: number) => Vec3} */
const topOf = (bot, x, z) => new Vec3(x, shownAt(bot, x, z), z);

/** The ground that was mapped since this was last called. */
const groundNews = () => patches.splice(0);

module.exports = { ORE, STATION, scout, lookAround, groundNews };
