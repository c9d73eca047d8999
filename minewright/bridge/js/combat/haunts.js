// Where monsters are too much for the bot. A tunnel or a walk that went on as before would meet them again.

const { local } = require('../perception/dimension');
const { isDead } = require('./mobs');

const REMEMBERED_MS = 300_000;
const BOWSHOT = 16;
/** A monster notices a player from a bowshot, but not through rock. */
const BERTH = 12;
/** Flights within so short a time count as one. */
const [MOST_FLIGHTS, FLIGHT_MS] = [3, 30_000];

/** @typedef {{ mob: Entity, position: Vec3, until: number, hasFled: boolean }} Haunt */

/** @type {Set<Haunt>} */
const haunts = local(new Set());

/** @type {(mobs: Entity[], how: { hasFled: boolean }) => void} */
function noteHaunts(mobs, { hasFled }) {
  const now = Date.now();
  for (const haunt of haunts) if (haunt.until <= now) haunts.delete(haunt);
  for (const mob of mobs)
    haunts.add({ mob, position: mob.position.clone(), until: now + REMEMBERED_MS, hasFled });
}

/** @type {(cell: Vec3, range: number) => Haunt[]} */
const hauntsWithin = (cell, range) =>
  [...haunts].filter(
    ({ mob, position, until }) => until > Date.now() && !isDead(mob) && position.distanceTo(cell) < range,
  );

/** @param {Entity} mob */
const isNoted = (mob) => hauntsWithin(mob.position, BERTH).some((haunt) => haunt.mob === mob);

/** @type {(cell: Vec3) => Vec3 | undefined} the nearest, if the cell is too near to any */
const hauntNear = (cell) =>
  hauntsWithin(cell, BERTH)
    .map(({ position }) => position)
    .sort((a, b) => a.distanceTo(cell) - b.distanceTo(cell))[0];

/** @type {(cell: Vec3) => boolean} whether monsters near it have driven the bot off time and again */
function isOverrun(cell) {
  const flights = hauntsWithin(cell, BERTH).filter(({ hasFled }) => hasFled);
  return new Set(flights.map(({ until }) => Math.floor(until / FLIGHT_MS))).size >= MOST_FLIGHTS;
}

module.exports = { BERTH, BOWSHOT, noteHaunts, hauntNear, hauntsWithin, isNoted, isOverrun };
