// The explored land, with the bot's path, its places and its deaths.

import * as L from 'leaflet';
import { cssColour } from 'page/colours.js';
import { Ground, spot } from 'page/ground.js';
import { Card, Empty, html, Rows, Search } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { counted, figure, matches, spaced, where } from 'page/words.js';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** @import { Now, Place, Survey } from 'page/answers' */

/** Rarer kinds first. */
const KINDS = ['death', 'home', 'chest', 'station', 'biome', 'ore', 'built'];
const INK = '#1b1f1c';
/** @type {Record<string, string>} */
const FILLS = { death: '#e5484d', home: '#c58af0', chest: '#f0a23c', station: '#ffe08a', biome: '#ffffff' };

/** It outlives a view, so that the land is fetched and painted once. */
let ground = new Ground(0);

/** @param {Place} place */
const fill = (place) => FILLS[place.kind] ?? cssColour(place.name);

/** @param {Place} place */
const nameOf = (place) => (place.kind === 'death' ? 'died here' : spaced(place.name));

/** @param {Place} place */
const contentsOf = (place) =>
  Object.entries(place.contents)
    .map(([item, count]) => `${count} ${spaced(item)}`)
    .join(', ');

/** Leaflet takes a string as HTML. @param {string} text */
const asText = (text) => Object.assign(document.createElement('span'), { textContent: text });

/** @param {{ now: Now }} props */
export function MapView({ now }) {
  /** @type {{ data?: Survey }} */
  const { data: survey } = useAnswer('map');
  const [query, setQuery] = useState('');
  const [chosen, choose] = useState(/** @type {Place | undefined} */ (undefined));
  const places = useMemo(
    () =>
      (survey?.places ?? [])
        .filter((place) => matches(query, place.kind, place.name, contentsOf(place)))
        .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind)),
    [survey, query],
  );
  /** @param {Place} place */
  const row = (place) => html`
    <li>
      <button class="row" onClick=${() => choose({ ...place })}>
        <i class="pin" style=${{ background: fill(place) }}></i>
        <span class="title">${nameOf(place)}</span><span class="note">${where(place.position)}</span>
        <span class="under">${[place.kind, contentsOf(place)].filter(Boolean).join(': ')}</span>
      </button>
    </li>`;
  return html`
    <${Card} name="land" title="Explored land" note=${survey && counted(survey.chunks, 'chunk')}>
      <${Atlas} now=${now} survey=${survey} places=${places} chosen=${chosen} />
    <//>
    <${Card} name="list" title="Places" note=${survey && figure(places.length)}>
      <${Search} label="Find a place, or what a chest holds" value=${query} set=${setQuery} />
      ${survey && places.length === 0 && html`<${Empty} title="No places">Stations, chests, ores, biomes and deaths are marked as the bot meets them.<//>`}
      <${Rows} key=${query} items=${places} row=${row} />
    <//>`;
}

/** A small map that keeps the bot in its middle. @param {{ now: Now }} props */
export function Surroundings({ now }) {
  /** @type {{ data?: Survey }} */
  const { data: survey } = useAnswer('map');
  const places = useMemo(() => survey?.places.filter(({ kind }) => kind !== 'ore') ?? [], [survey]);
  return html`<${Atlas} now=${now} survey=${survey} places=${places} follow />`;
}

/** @param {{ now: Now, survey?: Survey, places: Place[], chosen?: Place, follow?: boolean }} props */
function Atlas({ now, survey, places, chosen, follow }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [map, setMap] = useState(/** @type {L.Map | undefined} */ (undefined));
  const [pointed, point] = useState('');
  const [framed, setFramed] = useState(false);
  const position = now.observation?.position;

  useLayoutEffect(() => {
    const options = { crs: L.CRS.Simple, minZoom: -6, maxZoom: 3, zoomSnap: 0.25, zoomAnimation: false };
    const made = L.map(/** @type {HTMLElement} */ (element.current), {
      ...options,
      preferCanvas: true,
      attributionControl: false,
      scrollWheelZoom: !follow,
    });
    made.setView(spot(position?.x ?? 0, position?.z ?? 0), 1);
    L.control.scale({ imperial: false }).addTo(made);
    made.on('mousemove', ({ latlng }) => point(describe(Math.floor(latlng.lng), Math.floor(-latlng.lat))));
    made.on('mouseout', () => point(''));
    const resized = new ResizeObserver(() => made.invalidateSize());
    resized.observe(made.getContainer());
    setMap(made);
    return () => {
      resized.disconnect();
      made.remove();
    };
  }, []);

  useEffect(() => {
    if (!map || !survey) return;
    if (ground.world !== survey.world) {
      ground.layer.remove();
      ground = new Ground(survey.world);
    }
    ground.layer.addTo(map);
    ground.catchUp(survey).then(() => setFramed(true));
  }, [map, survey]);

  useEffect(() => {
    const all = L.latLngBounds(survey?.path.map(([x, z]) => spot(x, z)) ?? []).extend(ground.bounds);
    if (framed && !follow && all.isValid()) map?.fitBounds(all, { padding: [24, 24], maxZoom: 2 });
  }, [framed]);

  useEffect(() => {
    if (!map || !survey) return;
    const marks = L.layerGroup([...trail(survey.path), ...places.toReversed().map(marker)]).addTo(map);
    return () => void marks.remove();
  }, [map, survey, places]);

  useEffect(() => {
    if (!map || !position) return;
    const here = spot(position.x, position.z);
    const icon = L.divIcon({ className: 'bot', iconSize: [14, 14] });
    const bot = L.marker(here, { icon, title: `The bot, at ${where(position)}`, keyboard: false }).addTo(map);
    if (follow) map.panTo(here);
    return () => void bot.remove();
  }, [map, position?.x, position?.z]);

  useEffect(() => {
    if (!map || !chosen) return;
    const there = spot(chosen.position.x, chosen.position.z);
    map
      .setView(there, Math.max(map.getZoom(), 1.5))
      .openPopup(caption(chosen), there, { closeButton: false });
  }, [chosen]);

  return html`
    <div class="atlas" aria-busy=${!framed}>
      <div ref=${element} role="application" aria-label="Map. The arrow keys move it, and plus and minus zoom."></div>
      ${survey?.path.length === 0 && html`<${Empty} title="Nothing explored yet" />`}
      ${pointed && html`<span class="pointed">${pointed}</span>`}
    </div>`;
}

/** @param {number} x @param {number} z */
function describe(x, z) {
  const top = ground.at(x, z);
  return top ? `${spaced(top.block)} at ${x}, ${top.y}, ${z}` : `x ${x}, z ${z}`;
}

/** A line for each life, light on dark so that it shows on any ground. @param {Survey['path']} path */
function trail(path) {
  const lives = [...Map.groupBy(path, ([, , deaths]) => deaths).values()];
  const lines = lives.map((life) => life.map(([x, z]) => spot(x, z)));
  return [
    L.polyline(lines, { color: INK, opacity: 0.45, weight: 4, interactive: false }),
    L.polyline(lines, { color: '#ffffff', weight: 1.75, interactive: false }),
  ];
}

/** @param {Place} place */
function marker(place) {
  const radius = { ore: 2.5, built: 2.5, biome: 3, death: 6 }[place.kind] ?? 5;
  const style = { radius, color: INK, weight: radius / 4, fillColor: fill(place), fillOpacity: 1 };
  return L.circleMarker(spot(place.position.x, place.position.z), style).bindTooltip(() => caption(place));
}

/** @param {Place} place */
const caption = (place) =>
  asText([nameOf(place), where(place.position), contentsOf(place)].filter(Boolean).join(' · '));
