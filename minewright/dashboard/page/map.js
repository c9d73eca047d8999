// The explored land, with each bot's path, the places and the deaths.

import * as L from 'leaflet';
import { botColour, cssColour } from 'page/colours.js';
import { Ground, spot } from 'page/ground.js';
import { Card, Empty, html, Rows, Search } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { counted, figure, matches, spaced, where } from 'page/words.js';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** @import { Footprint, Now, Place, Position, Survey } from 'page/answers' */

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

/** A small map that keeps the bot, or the whole crew, in its middle. @param {{ now: Now, bot?: string }} props */
export function Surroundings({ now, bot }) {
  /** @type {{ data?: Survey }} */
  const { data: survey } = useAnswer('map');
  const places = useMemo(() => survey?.places.filter(({ kind }) => kind !== 'ore') ?? [], [survey]);
  return html`<${Atlas} now=${now} survey=${survey} places=${places} follow bot=${bot} />`;
}

/** @param {{ now: Now, survey?: Survey, places: Place[], chosen?: Place, follow?: boolean, bot?: string }} props */
function Atlas({ now, survey, places, chosen, follow, bot }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [map, setMap] = useState(/** @type {L.Map | undefined} */ (undefined));
  const [pointed, point] = useState('');
  const [framed, setFramed] = useState(false);
  const position = now.observation?.position;
  const names = now.crew?.bots.map(({ name }) => name) ?? [''];
  const standing = (now.crew?.bots ?? [{ name: '', observation: now.observation }]).flatMap(
    ({ name, observation }) => (observation ? [{ name, position: observation.position }] : []),
  );
  const framesCrew = follow && now.crew && !bot;
  const footprints = Object.values(survey?.trails ?? {}).flat();

  useLayoutEffect(() => {
    const options = { crs: L.CRS.Simple, minZoom: -6, maxZoom: 3, zoomSnap: 0.25, zoomAnimation: false };
    const made = L.map(/** @type {HTMLElement} */ (element.current), {
      ...options,
      preferCanvas: true,
      attributionControl: false,
      scrollWheelZoom: !follow,
      zoomControl: !framesCrew,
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
    const all = L.latLngBounds(footprints.map(([x, z]) => spot(x, z))).extend(ground.bounds);
    if (framed && !follow && all.isValid()) map?.fitBounds(all, { padding: [24, 24], maxZoom: 2 });
  }, [framed]);

  useEffect(() => {
    if (!map || !survey) return;
    const trails = Object.entries(survey.trails).flatMap(([name, path]) =>
      trail(path, name ? botColour(names.indexOf(name)) : '#ffffff'),
    );
    const marks = L.layerGroup([...trails, ...places.toReversed().map(marker)]).addTo(map);
    return () => void marks.remove();
  }, [map, survey, places, names.join()]);

  useEffect(() => {
    if (!map || !position) return;
    const bots = L.featureGroup(
      standing.map((it) => pawn(it.name, it.position, names.indexOf(it.name))),
    ).addTo(map);
    if (framesCrew) map.fitBounds(bots.getBounds(), { padding: [56, 32], maxZoom: 1 });
    else if (follow) map.panTo(spot(position.x, position.z));
    return () => void bots.remove();
  }, [map, bot, standing.map(({ position: { x, z } }) => [x, z]).join()]);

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
      ${survey && footprints.length === 0 && html`<${Empty} title="Nothing explored yet" />`}
      ${pointed && html`<span class="pointed">${pointed}</span>`}
    </div>`;
}

/** @param {number} x @param {number} z */
function describe(x, z) {
  const top = ground.at(x, z);
  return top ? `${spaced(top.block)} at ${x}, ${top.y}, ${z}` : `x ${x}, z ${z}`;
}

/** A line for each life, light on dark so that it shows on any ground. @param {Footprint[]} path @param {string} color */
function trail(path, color) {
  const lives = [...Map.groupBy(path, ([, , deaths]) => deaths).values()];
  const lines = lives.map((life) => life.map(([x, z]) => spot(x, z)));
  return [
    L.polyline(lines, { color: INK, opacity: 0.45, weight: 4, interactive: false }),
    L.polyline(lines, { color, weight: 1.75, interactive: false }),
  ];
}

/** A lone bot has no name here. @param {string} name @param {Position} position @param {number} place */
function pawn(name, position, place) {
  const dot = document.createElement('i');
  dot.style.setProperty('--bot', botColour(place));
  if (name) dot.append(asText(name));
  const icon = L.divIcon({ className: 'bot', html: dot, iconSize: [14, 14] });
  const title = `${name || 'The bot'}, at ${where(position)}`;
  return L.marker(spot(position.x, position.z), { icon, title, keyboard: false });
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
