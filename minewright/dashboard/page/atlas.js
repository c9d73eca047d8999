// The land from above, with its marks. It keeps the bots in sight, and an area can be drawn on it.

import * as L from 'leaflet';
import { botColour } from 'page/colours.js';
import { dimensionOf, partOf } from 'page/dimensions.js';
import { Ground, spot } from 'page/ground.js';
import { caption, fence, MarksCanvas, marker, pawn, trail } from 'page/marks.js';
import { Empty, html, searched } from 'page/parts.js';
import { visit } from 'page/source.js';
import { spaced } from 'page/words.js';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** @import { Area, Now, Place, Survey } from 'page/answers' */

/** A bot that comes this near the edge is followed, as a share of the map. */
const MARGIN = 0.1;
/** In pixels. A press that moves less is a click. */
const DRAG = 4;

/** By dimension. They outlive a view, so that the land is fetched and painted once. @type {Map<string, Ground>} */
const grounds = new Map();
/** The one on show. */
let ground = new Ground('', '');

/** A lone bot's is empty. @param {Now} now */
export const namesIn = (now) => now.crew?.bots.map(({ name }) => name) ?? [''];

/**
 * @typedef {object} Props
 * @property {Now} now
 * @property {Survey} [survey]
 * @property {string} dimension the one to show
 * @property {Place[]} places
 * @property {string} [followed] a bot's name, or "" for all
 * @property {boolean} [isSmall] it then has them in its middle at all times
 * @property {{ place: Place } | { area: Area }} [sight] what to go to, each time that it changes
 * @property {() => void} [onDrag]
 * @property {(area: Area | null) => void} [onDrawn] while it is given, the pointer draws an area
 */

/** @param {Props} props */
export function Atlas({ now, survey: whole, dimension, places, followed, isSmall, sight, onDrag, onDrawn }) {
  const survey = useMemo(() => whole && partOf(whole, dimension), [whole, dimension]);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [map, setMap] = useState(/** @type {L.Map | undefined} */ (undefined));
  const [pointed, point] = useState('');
  const [framed, setFramed] = useState('');
  const names = namesIn(now);
  const standing = (now.crew?.bots ?? [{ name: '', observation: now.observation }]).flatMap(
    ({ name, observation }) =>
      observation?.dimension === dimension ? [{ name, position: observation.position }] : [],
  );
  const whereabouts = standing.map(({ position: { x, z } }) => [x, z]).join();
  const footprints = Object.values(survey?.trails ?? {}).flat();

  useLayoutEffect(() => {
    const options = { crs: L.CRS.Simple, minZoom: -6, maxZoom: 3, zoomSnap: 0.25, zoomAnimation: false };
    const made = L.map(/** @type {HTMLElement} */ (element.current), {
      ...options,
      renderer: new MarksCanvas(),
      attributionControl: false,
      scrollWheelZoom: !isSmall,
      zoomControl: !(isSmall && now.crew && !followed),
    });
    made.setView(spot(now.observation?.position.x ?? 0, now.observation?.position.z ?? 0), 1);
    L.control.scale({ imperial: false }).addTo(made);
    made.on('mousemove', ({ latlng }) => point(describe(...blockAt(latlng))));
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
    const world = `${visit} ${survey.world}`;
    const kept = grounds.get(dimension);
    const wanted = kept?.world === world ? kept : new Ground(world, dimension);
    if (wanted !== ground) ground.layer.remove();
    ground = wanted;
    grounds.set(dimension, ground);
    ground.layer.addTo(map);
    ground.catchUp(survey).then(() => wanted === ground && setFramed(`${dimension} ${survey.world}`));
  }, [map, survey, visit]);

  useEffect(() => void map?.closePopup(), [dimension]);

  useEffect(() => {
    const all = L.latLngBounds(footprints.map(([x, z]) => spot(x, z))).extend(ground.bounds);
    if (framed && !isSmall && all.isValid())
      map?.fitBounds(all, { padding: [24, 24], maxZoom: 2, animate: false });
  }, [framed]);

  useEffect(() => {
    if (!map || !survey) return;
    const trails = Object.entries(survey.trails).flatMap(([name, path]) =>
      trail(path, name ? botColour(names.indexOf(name)) : '#ffffff'),
    );
    const fences = Object.values(survey.areas).map(fence);
    const here = places.filter((place) => dimensionOf(place) === dimension);
    const marks = L.layerGroup([...fences, ...trails, ...here.toReversed().map(marker)]).addTo(map);
    return () => void marks.remove();
  }, [map, survey, places, names.join()]);

  useEffect(() => {
    if (!map) return;
    const bots = L.layerGroup(standing.map((it) => pawn(it.name, it.position, names.indexOf(it.name))));
    bots.addTo(map);
    return () => void bots.remove();
  }, [map, whereabouts]);

  useEffect(() => {
    const shown = standing.filter(({ name }) => followed === '' || name === followed);
    const all = L.latLngBounds(shown.map(({ position }) => spot(position.x, position.z)));
    if (!map || !all.isValid() || (!isSmall && map.getBounds().pad(-MARGIN).contains(all))) return;
    if (shown.length > 1) map.fitBounds(all, { padding: [56, 32], maxZoom: isSmall ? 1 : map.getZoom() });
    else map.panTo(all.getCenter());
  }, [map, followed, whereabouts, framed]);

  useEffect(() => {
    if (!map || !sight || !framed.startsWith(dimension)) return;
    if (dimensionOf('area' in sight ? sight.area : sight.place) !== dimension) return;
    if ('area' in sight) map.fitBounds(fence(sight.area).getBounds(), { padding: [48, 48], maxZoom: 2 });
    else {
      const there = spot(sight.place.position.x, sight.place.position.z);
      const { x: width, y: height } = map.getSize();
      const size = { maxWidth: Math.min(300, width - 60), maxHeight: height / 2 };
      map.setView(there, Math.max(map.getZoom(), 1.5), { animate: false });
      map.openPopup(caption(sight.place, searched()), there, { closeButton: false, ...size });
    }
    // In a narrow window the lists are below the map.
    map.getContainer().scrollIntoView({ block: 'nearest' });
  }, [sight, framed]);

  useEffect(() => {
    if (!map || !onDrag) return;
    /** @param {L.LeafletKeyboardEvent} event */
    const onKey = ({ originalEvent }) => originalEvent.key.startsWith('Arrow') && onDrag();
    map.on('dragstart', onDrag).on('keydown', onKey);
    return () => void map.off('dragstart', onDrag).off('keydown', onKey);
  }, [map, onDrag]);

  useLayoutEffect(() => map && onDrawn && draw(map, onDrawn), [map, onDrawn]);

  return html`
    <div class="atlas ${onDrawn ? 'drawing' : ''}" data-dimension=${dimension} aria-busy=${!framed.startsWith(dimension)}>
      <div ref=${element} role="application" aria-label="Map. The arrow keys move it, and plus and minus zoom."></div>
      ${survey && footprints.length === 0 && !survey.chunks[dimension] && !Object.keys(survey.areas).length && !onDrawn && html`<${Empty} title="Nothing explored yet" />`}
      ${pointed && html`<span class="pointed">${pointed}</span>`}
    </div>`;
}

/** A drag draws it, or a click on each of two corners. Returns how to stop. @param {L.Map} map @param {(area: Area | null) => void} done */
function draw(map, done) {
  const [box, sketch, stop] = [map.getContainer(), L.layerGroup().addTo(map), new AbortController()];
  const { signal } = stop;
  /** @type {{ corner: number[], press: PointerEvent } | undefined} */
  let first;
  /** @param {number[]} corner @param {PointerEvent} event @returns {Area} */
  function upTo(corner, event) {
    const other = blockAt(map.mouseEventToLatLng(event));
    const [low, high] = [Math.min, Math.max].map((end) => [
      end(corner[0], other[0]),
      0,
      end(corner[1], other[1]),
    ]);
    return { low, high };
  }
  /** @param {PointerEvent} event */
  function move(event) {
    if (first) sketch.clearLayers().addLayer(fence(upTo(first.corner, event)));
  }
  /** @param {PointerEvent} press */
  function begin(press) {
    if (press.button || /** @type {Element} */ (press.target).closest('.leaflet-control')) return;
    box.setPointerCapture(press.pointerId);
    first ??= { corner: blockAt(map.mouseEventToLatLng(press)), press };
    move(press);
  }
  /** @param {PointerEvent} event */
  function end(event) {
    if (!first || !box.hasPointerCapture(event.pointerId)) return;
    const { corner, press } = first;
    if (Math.hypot(event.x - press.x, event.y - press.y) > DRAG) done(upTo(corner, event));
  }
  map.dragging.disable();
  box.addEventListener('pointerdown', begin, { signal });
  box.addEventListener('pointermove', move, { signal });
  box.addEventListener('pointerup', end, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && done(null), { signal });
  return () => {
    stop.abort();
    sketch.remove();
    map.dragging.enable();
  };
}

/** @param {L.LatLng} point @returns {[x: number, z: number]} */
const blockAt = ({ lat, lng }) => [Math.floor(lng), Math.floor(-lat)];

/** @param {number} x @param {number} z */
function describe(x, z) {
  const top = ground.at(x, z);
  return top ? `${spaced(top.block)} at ${x}, ${top.y}, ${z}` : `x ${x}, z ${z}`;
}
