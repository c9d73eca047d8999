// Where monsters have driven the bot into hiding. A tunnel or a walk that went on as before would meet them again.

const { local } = require('../perception/dimension');
const { isDead } = require('./mobs');

const REMEMBERED_MS = 300_000;
/** A monster notices a player from 16 blocks, but not through rock. */
const BERTH = 12;
/** Flights within so short a time count as one. */
const [MOST_FLIGHTS, FLIGHT_MS] = [3, 30_000];

/** @typedef {{ mob: Entity, position: Vec3, until: number }} Haunt */

/** @type {Set<Haunt>} */
const haunts = local(new Set());

/** @param {Entity[]} mobs */
function noteHaunts(mobs) {
  const now = Date.now();
  for (const haunt of haunts) if (haunt.until <= now) haunts.delete(haunt);
  for (const mob of mobs) haunts.add({ mob, position: mob.position.clone(), until: now + REMEMBERED_MS });
}

/** @type {(cell: Vec3, range: number) => Haunt[]} */
const hauntsWithin = (cell, range) =>
  [...haunts].filter(
    ({ mob, position, until }) => until > Date.now() && !isDead(mob) && position.distanceTo(cell) < range,
  );

/** @type {(cell: Vec3) => Vec3 | undefined} the nearest, if the cell is too near to any */
const hauntNear = (cell) =>
  hauntsWithin(cell, BERTH)
    .map(({ position }) => position)
    .sort((a, b) => a.distanceTo(cell) - b.distanceTo(cell))[0];

/** @type {(cell: Vec3) => boolean} whether monsters near it have driven the bot off time and again */
const isOverrun = (cell) =>
  new Set(hauntsWithin(cell, BERTH).map(({ until }) => Math.floor(until / FLIGHT_MS))).size >= MOST_FLIGHTS;

module.exports = { BERTH, noteHaunts, hauntNear, hauntsWithin, isOverrun };
