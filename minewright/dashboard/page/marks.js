// What is drawn on the land, and the key to it.

import * as L from 'leaflet';
import { botColour, cssColour } from 'page/colours.js';
import { spot } from 'page/ground.js';
import { html } from 'page/parts.js';
import { matches, spaced, where } from 'page/words.js';

/** @import { Area, Footprint, Place, Position, Survey } from 'page/answers' */

/** Rarer kinds first. */
export const KINDS = [
  'death',
  'portal',
  'structure',
  'home',
  'base',
  'chest',
  'station',
  'biome',
  'ore',
  'built',
];
const INK = '#1b1f1c';
const FENCE = '#d6336c';

/** When Leaflet 1.9's canvas is drawn at once, it forgets the frame that it had asked for, which may then outlive the map. */
export const MarksCanvas = L.Canvas.extend({
  /** @this {{ _redrawRequest: number }} */
  _redraw() {
    L.Util.cancelAnimFrame(this._redrawRequest);
    /** @type {any} */ (L.Canvas.prototype)._redraw.call(this);
  },
});
/** @type {Record<string, string>} */
const FILLS = {
  death: '#e5484d',
  portal: '#8a2be2',
  structure: '#19e3f0',
  home: '#c58af0',
  base: '#7ad0c4',
  chest: '#f0a23c',
  station: '#ffe08a',
  biome: '#ffffff',
};
/** @type {Record<string, string>} */
const MEANINGS = {
  station: 'crafting table or furnace',
  structure: 'fortress, stronghold or part of one',
  biome: 'new biome',
  ore: 'ore, in its colour',
  built: 'placed block, in its colour',
};

/** @param {Place} place */
export const fill = (place) => FILLS[place.kind] ?? cssColour(place.name);

/** @param {Place} place */
export const nameOf = (place) => (place.kind === 'death' ? 'died here' : spaced(place.name));

/** What is searched for comes first. @param {Place} place */
export function contentsOf(place, query = '') {
  /** @param {string} item */
  const hits = (item) => query.split(/\s+/).filter((word) => matches(word, item)).length;
  return Object.entries(place.contents)
    .sort(([a], [b]) => hits(b) - hits(a))
    .map(([item, count]) => `${count} ${spaced(item)}`)
    .join(', ');
}

/** Leaflet takes a string as HTML. @param {string} text */
const asText = (text) => Object.assign(document.createElement('span'), { textContent: text });

/** @param {Place} place */
export const caption = (place, query = '') =>
  asText([nameOf(place), where(place.position), contentsOf(place, query)].filter(Boolean).join(' · '));

/** A line for each leg, light on dark so that it shows on any ground. @param {Footprint[]} path @param {string} color */
export function trail(path, color) {
  const legs = [...Map.groupBy(path, ([, , leg]) => leg).values()];
  const lines = legs.map((leg) => leg.map(([x, z]) => spot(x, z)));
  return [
    L.polyline(lines, { color: INK, opacity: 0.45, weight: 4, interactive: false }),
    L.polyline(lines, { color, weight: 1.75, interactive: false }),
  ];
}

/** A lone bot has no name here. @param {string} name @param {Position} position @param {number} place */
export function pawn(name, position, place) {
  const dot = document.createElement('i');
  dot.style.setProperty('--bot', botColour(place));
  if (name) dot.append(asText(name));
  const icon = L.divIcon({ className: 'bot', html: dot, iconSize: [14, 14] });
  const title = `${name || 'The bot'}, at ${where(position)}`;
  return L.marker(spot(position.x, position.z), { icon, title, keyboard: false });
}

/** @param {Place} place */
export function marker(place) {
  const radius = { ore: 2.5, built: 2.5, biome: 3, death: 6, portal: 7, structure: 7 }[place.kind] ?? 5;
  const style = { radius, color: INK, weight: radius / 4, fillColor: fill(place), fillOpacity: 1 };
  return L.circleMarker(spot(place.position.x, place.position.z), style).bindTooltip(() => caption(place));
}

/** Both corners are in it. @param {Area} area */
export const fence = ({ low, high }) =>
  L.rectangle(L.latLngBounds(spot(low[0], low[2]), spot(high[0] + 1, high[2] + 1)), {
    color: FENCE,
    weight: 2,
    fillOpacity: 0.2,
    interactive: false,
  });

/** @param {{ survey: Survey, names: string[] }} props */
export function Key({ survey, names }) {
  /** @param {string} shape @param {string} colour @param {string} meaning */
  const entry = (shape, colour, meaning) =>
    html`<li><i class=${shape} style=${{ '--colour': colour }}></i>${meaning}</li>`;
  const samples = KINDS.flatMap((kind) => survey.places.find((place) => place.kind === kind) ?? []);
  return html`
    <ul class="key" aria-label="Key to the map">
      ${names.map((name, place) => entry('pawn', botColour(place), name || 'the bot'))}
      ${names[0] ? entry('path', botColour(0), 'path, in its colour') : entry('path', '#ffffff', 'its path')}
      ${samples.map((it) => entry(FILLS[it.kind] && it.kind !== 'biome' ? 'spot' : 'spot small', fill(it), MEANINGS[it.kind] ?? it.kind))}
      ${Object.keys(survey.areas).length > 0 && entry('fence', FENCE, 'protected area')}
    </ul>`;
}
