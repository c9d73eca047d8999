// Which skills call which, as a graph of links.

import { Graph, layout } from '@dagrejs/dagre';
import { html, link } from 'page/parts.js';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';

/** @import { Listing } from 'page/answers' */
/** @typedef {[caller: string, called: string]} Edge */

const MOST_EDGES = 60;
const BOX = { height: 26, letter: 7.3, padding: 20 };

/**
 * All that a skill calls and all that call it, nearest first. With no name, the calls to the most used skills.
 * @param {Listing[]} skills @param {string} [name] @returns {Edge[]}
 */
export function edgesAround(skills, name) {
  const edges = skills.flatMap((skill) =>
    skill.calls.map((called) => /** @type {Edge} */ ([skill.name, called])),
  );
  const [callers, calls] = [1, 0].map((end) => Map.groupBy(edges, (edge) => edge[end]));
  if (!name) return [...callers.values()].sort((a, b) => b.length - a.length).flat();
  const found = new Set();
  for (const [next, end] of /** @type {const} */ ([
    [calls, 1],
    [callers, 0],
  ])) {
    const reached = new Set([name]);
    for (const skill of reached) {
      for (const edge of next.get(skill) ?? []) {
        found.add(edge);
        reached.add(edge[end]);
      }
    }
  }
  return [...found].sort((a, b) => b.includes(name) - a.includes(name));
}

/** What a version that is out of use calls. Who called it then is not known. @param {string} name @param {string[]} calls @returns {Edge[]} */
export const edgesFrom = (name, calls) => calls.map((called) => [name, called]);

/** @param {{ edges: Edge[], chosen?: string }} props */
export function CallGraph({ edges, chosen }) {
  const shown = edges.slice(0, MOST_EDGES);
  const graph = useMemo(() => laidOut(shown), [shown.join()]);
  const { width, height } = graph.graph();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!chosen || !box.current) return;
    const { x, y } = graph.node(idOf(chosen));
    box.current.scrollTo(x - box.current.clientWidth / 2, y - box.current.clientHeight / 2);
  }, [chosen]);
  return html`
    <div class="graph" tabindex="0" ref=${box}>
      <svg width=${width} height=${height} role="group" aria-label="Call graph">
        <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" markerHeight="6" orient="auto">
          <path d="M0 0l8 4-8 4z" />
        </marker>
        ${graph.edges().map(({ v, w }) => {
          const [from, to] = [graph.node(v), graph.node(w)];
          const [start, end] = [from.x + from.width / 2, to.x - to.width / 2];
          const middle = (start + end) / 2;
          return html`<path class="edge" d="M${start} ${from.y}C${middle} ${from.y} ${middle} ${to.y} ${end} ${to.y}" />`;
        })}
        ${graph.nodes().map((id) => {
          const { x, y, width, label } = graph.node(id);
          return html`
            <a href=${link('skills', label)} aria-current=${label === chosen}>
              <rect x=${x - width / 2} y=${y - BOX.height / 2} width=${width} height=${BOX.height} rx="6" />
              <text x=${x} y=${y}>${label}</text>
            </a>`;
        })}
      </svg>
    </div>
    ${edges.length > shown.length && html`<p class="note">Showing ${shown.length} of ${edges.length} calls.</p>`}`;
}

/** The layout keeps nodes in plain objects, where a skill called `constructor` is lost. @param {string} name */
const idOf = (name) => `${name}()`;

/** @param {Edge[]} edges */
function laidOut(edges) {
  const graph = new Graph().setGraph({ rankdir: 'LR', nodesep: 10, ranksep: 48, marginx: 2, marginy: 2 });
  for (const name of new Set(edges.flat())) {
    graph.setNode(idOf(name), {
      label: name,
      width: name.length * BOX.letter + BOX.padding,
      height: BOX.height,
    });
  }
  for (const [caller, called] of edges) graph.setEdge(idOf(caller), idOf(called), {});
  layout(graph);
  return graph;
}
