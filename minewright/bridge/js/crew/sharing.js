// Taking in the places that mates have found or built. None of it is news.

const { Vec3 } = require('vec3');
const { dropPlace, placeAt, recallPlaces, stands } = require('../perception/places');
const { seenInOverworld } = require('../perception/sight');
const { matesBlocks } = require('./mates');

/**
 * @typedef {import('../perception/places').Place} Place
 * @typedef {import('../runtime/context').Player} Player
 */

/** @type {(player: Player, news: { places: Place[], gone: Vec3[] }) => void} */
function share(player, { places, gone }) {
  for (const { x, y, z } of gone) noteGone(player, new Vec3(x, y, z));
  for (const { position, ...place } of places)
    notePlace(player, { ...place, position: new Vec3(position.x, position.y, position.z) });
}

/** @type {(player: Player, cell: Vec3) => void} */
function noteGone({ bot, placed }, cell) {
  matesBlocks.delete(String(cell));
  const place = placeAt(bot, cell);
  // A mate's word comes late, and the bot may have built there since.
  if (!place || (place.own && bot.world.getColumnAt(cell) && stands(bot, place))) return;
  dropPlace(place);
  placed.delete(String(cell));
}

/** @type {(player: Player, place: Place) => void} */
function notePlace({ bot, placed }, place) {
  const { kind, name, position } = place;
  if (kind === 'scaffolding') return void matesBlocks.add(String(position));
  const known = placeAt(bot, position);
  // A mate may come upon a block before it hears who put it there.
  if (known?.own && (known.name === name || !place.own)) {
    known.contents = place.contents;
    return;
  }
  recallPlaces([{ ...place, byMate: true }]);
  seenInOverworld(bot)?.add(position.x, position.y, position.z);
  if (place.own) placed.add(String(position));
}

module.exports = { share };
