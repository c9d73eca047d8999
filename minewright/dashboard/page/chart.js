// A chart of counts that only rise.

import { html } from 'page/parts.js';
import { useLayoutEffect, useRef } from 'preact/hooks';
import Plot from 'uplot';

/** @typedef {{ label: string, colour: string }} Line `colour` names a variable of the style sheet. */

const HEIGHT = 230;
const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);

/** @param {{ across: string, lines: Line[], rows: number[][] }} props each row is an x, then a value for each line */
export function Chart({ across, lines, rows }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const plot = useRef(/** @type {Plot | null} */ (null));

  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    const made = new Plot(options(across, lines, box), [[]], box);
    const resized = new ResizeObserver(() => made.setSize({ width: box.clientWidth, height: HEIGHT }));
    const dark = matchMedia('(prefers-color-scheme: dark)');
    resized.observe(box);
    dark.onchange = () => made.redraw(false);
    plot.current = made;
    return () => {
      dark.onchange = null;
      resized.disconnect();
      made.destroy();
    };
  }, [across]);

  useLayoutEffect(() => {
    /** @param {number} place */
    const column = (place) => rows.map((row) => row[place]);
    plot.current?.setData([column(0), ...lines.map((_, line) => column(line + 1))]);
  }, [across, rows]);

  const last = rows.at(-1) ?? [];
  const ends = lines.map(({ label }, line) => `${label}: ${last[line + 1]}`).join(', ');
  return html`<div class="chart" ref=${element} role="img" aria-label="${ends}. ${across}: ${last[0]}"></div>`;
}

/** @param {string} across @param {Line[]} lines @param {HTMLElement} box @returns {Plot.Options} */
function options(across, lines, box) {
  /** @param {string} name */
  const colour =
    (name, opacity = '') =>
    () =>
      getComputedStyle(box).getPropertyValue(name) + opacity;
  const axis = {
    stroke: colour('--faint'),
    font: '11px system-ui, sans-serif',
    incrs: WHOLE_STEPS,
    ticks: { show: false },
    grid: { stroke: colour('--line'), width: 1 },
  };
  /** With a margin, so that a rise at 0 is not lost in the edge. @type {Plot.Scale} */
  const fromZero = { time: false, range: (_, __, most) => [-0.02 * (most || 1), 1.04 * (most || 1)] };
  return {
    width: box.clientWidth,
    height: HEIGHT,
    scales: { x: fromZero, y: fromZero },
    axes: [
      { ...axis, size: 26, grid: { show: false } },
      { ...axis, size: 46 },
    ],
    cursor: { y: false, drag: { x: false } },
    series: [
      { label: across, value: (plot, value) => value ?? plot.data[0]?.at(-1) },
      ...lines.map((line, place) => ({
        label: line.label,
        stroke: colour(line.colour),
        fill: colour(line.colour, '1a'),
        width: 2,
        // A line that never leaves 0 across has no length, so its ends are marked.
        points: { show: (/** @type {Plot} */ plot) => !plot.data[0]?.at(-1), size: 9 },
        paths: Plot.paths.stepped?.({ align: 1 }),
        value: (/** @type {Plot} */ plot, /** @type {number} */ value) =>
          value ?? plot.data[place + 1]?.at(-1) ?? 0,
      })),
    ],
  };
}
