// What the views are made of. A value put into `html` is always text, never markup.

import hljs from 'highlight.js/core';
import javascript from 'highlight.js/javascript';
import htm from 'htm';
import { address, keep, link } from 'page/address.js';
import { botColour, cssColour } from 'page/colours.js';
import { counted, figure, spaced } from 'page/words.js';
import { createContext, h } from 'preact';
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';

/** @import { Branch, Inventory, Pursuit, State } from 'page/answers' */
/** @import { ComponentChildren as Children } from 'preact' */

export const html = htm.bind(h);
hljs.registerLanguage('javascript', javascript);

const ROWS_AT_A_TIME = 100;
const MARKS = {
  waiting: '',
  running: '',
  paused: 'M6.5 5.5v5m3-5v5',
  done: 'M4.5 8.3l2.3 2.3 4.7-5',
  failed: 'M5.5 5.5l5 5m0-5l-5 5',
  unfinished: 'M5 8h6',
};

export { link };

/** @param {{ title: Children, note?: Children, name?: string, children: Children }} props */
export const Card = ({ title, note, name = '', children }) => html`
  <section class="card ${name}">
    <header><h2>${title}</h2><span class="note">${note}</span></header>
    ${children}
  </section>`;

/** @param {{ title: string, children?: Children }} props */
export const Empty = ({ title, children }) =>
  html`<div class="empty"><strong>${title}</strong><p>${children}</p></div>`;

/** A sentence in which backticks mark what can be typed. @param {{ text: string }} props */
export const Sentence = ({ text }) =>
  text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? html`<code class="typed">${part}</code>` : part));

/** What stands in for an answer that has not come. @param {{ error?: string }} props */
export const Awaited = ({ error }) =>
  error ? html`<${Empty} title=${error} />` : html`<div class="empty loading" aria-busy="true">Loading</div>`;

/** @param {{ label: string, value: Children, children?: Children }} props */
export const Figure = ({ label, value, children }) =>
  html`<div class="figure"><dt>${label}</dt><dd><b>${value}</b><span>${children}</span></dd></div>`;

/** @param {{ state: State }} props */
export const Mark = ({ state }) => html`
  <svg class="mark ${state}" viewBox="0 0 16 16" role="img" aria-label=${state}>
    <circle cx="8" cy="8" r="6.5" /><path d=${MARKS[state]} />
  </svg>`;

/** The names of the crew, in order. */
export const Roster = createContext(/** @type {string[]} */ ([]));

/** A bot's name, beside the colour that it has on the map. @param {{ name: string }} props */
export function Who({ name }) {
  const background = botColour(useContext(Roster).indexOf(name));
  return name && html`<span class="who"><i class="pin" style=${{ background }}></i>${name}</span>`;
}

/** @param {{ branches: Branch[] }} props @returns {Children} */
export const Tree = ({ branches }) => html`
  <ul class="tree">
    ${branches.map(
      ({ label, state, children, bot }) => html`
        <li>
          <span class="step ${state}"><${Mark} state=${state} />${spaced(label)}<${Who} name=${bot} /></span>
          ${children.length > 0 && html`<${Tree} branches=${children} />`}
        </li>`,
    )}
  </ul>`;

/** @param {{ name: string }} props */
export const Swatch = ({ name }) => html`<i class="swatch" style=${{ background: cssColour(name) }}></i>`;

/** @param {{ change: Inventory }} props */
export const Change = ({ change }) => html`
  <span class="change">
    ${Object.entries(change)
      .sort(([, a], [, b]) => b - a)
      .map(
        ([item, count]) => html`
          <span class=${count > 0 ? 'gain' : 'loss'}>${count > 0 ? '+' : '−'}${figure(Math.abs(count))} ${spaced(item)}</span>`,
      )}
  </span>`;

/** The one place where markup is made from text. highlight.js escapes it. @param {string} code */
export const highlighted = (code) => ({ __html: hljs.highlight(code, { language: 'javascript' }).value });

/** @param {{ code: string }} props */
export function Code({ code }) {
  const markup = useMemo(() => highlighted(code.trimEnd()), [code]);
  return html`<pre class="code" tabindex="0"><code dangerouslySetInnerHTML=${markup}></code></pre>`;
}

/** What is in the view's search box. */
export const searched = () => address.kept.get('q') ?? '';

/** @param {{ label: string }} props */
export const Search = ({ label }) => html`
  <input type="search" maxlength="500" placeholder=${label} aria-label=${label} aria-keyshortcuts="/" value=${searched()}
    onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => keep({ q: event.currentTarget.value, at: '' })} />`;

/**
 * A long list. Only the rows around the one in sight are drawn, until more are asked for.
 * A view's main list has `idOf`, with which the address names the row at its top.
 * @template T @param {{ items: T[], row: (item: T) => Children, chosen?: number, idOf?: (item: T) => unknown }} props
 */
export function Rows({ items, row, chosen = -1, idOf }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const at = address.kept.get('at');
  const top = idOf && at ? items.findIndex((item) => String(idOf(item)) === at) : -1;
  const wanted = Math.max(0, top >= 0 ? top : chosen);
  const first = Math.max(0, wanted - ROWS_AT_A_TIME / 2);
  const [[from, to], show] = useState([first, first + ROWS_AT_A_TIME]);
  const isDrawn = wanted >= from && wanted < to;
  const drawn = () => [...(list.current?.children ?? [])].slice(from > 0 ? 1 : 0);
  /** @param {Element} row */
  const fromTop = (row) => row.getBoundingClientRect().top - (list.current?.getBoundingClientRect().top ?? 0);
  const inSight = () => from + drawn().findIndex((row) => fromTop(row) + row.clientHeight > 1);

  useLayoutEffect(() => {
    const [box, there] = [list.current, drawn()[wanted - from]];
    if (!isDrawn) show([first, first + ROWS_AT_A_TIME]);
    else if (!idOf || !box || !there) return;
    else if (top < 0 && chosen >= 0) there.scrollIntoView({ block: 'nearest' });
    else if (inSight() !== wanted) box.scrollTop += fromTop(there);
  }, [address.arrivals, isDrawn, top >= 0]);

  function noteThePlace() {
    if (!idOf || !list.current?.clientHeight) return;
    const item = items[inSight()];
    if (item) keep({ at: inSight() || chosen > 0 ? String(idOf(item)) : '' });
  }
  /** @param {number} left @param {[number, number]} range */
  const more = (left, range) =>
    left > 0 &&
    html`<li><button class="more" onClick=${() => show(range)}>${figure(left)} more</button></li>`;
  return html`
    <ul class="rows" ref=${list} onKeyDown=${stepThrough} onScroll=${noteThePlace}>
      ${more(from, [Math.max(0, from - ROWS_AT_A_TIME), to])}
      ${items.slice(from, to).map(row)}
      ${more(items.length - to, [from, to + ROWS_AT_A_TIME])}
    </ul>`;
}

/** @param {KeyboardEvent} event */
function stepThrough(event) {
  const row = /** @type {Element} */ (event.target).closest('li');
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  /** @type {HTMLElement | null} */ (next.querySelector('a, button'))?.focus();
}

/** @param {Pursuit} goal */
export function effort(goal) {
  if (goal.is_choice) return '';
  return goal.is_shared ? counted(goal.pieces, 'piece') : counted(goal.attempts, 'attempt');
}

/** @param {{ goal: Pursuit, chosen?: boolean }} props */
export const GoalRow = ({ goal, chosen }) => html`
  <li>
    <a class="row" href=${link('history', goal.id)} aria-current=${chosen}>
      <${Mark} state=${goal.state} />
      <span class="title">${spaced(goal.text)}</span>
      <span class="note">${effort(goal)}</span>
      <span class="under"><${Who} name=${goal.bot} />${goal.failure ?? goal.given_up ?? (goal.state === 'unfinished' ? goal.stopped : null) ?? goal.reason}</span>
    </a>
  </li>`;
