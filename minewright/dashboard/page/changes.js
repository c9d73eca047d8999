// What differs between any two versions of a skill.

import Diff from 'diff/base';
import { Card, highlighted, html, link } from 'page/parts.js';
import { useMemo } from 'preact/hooks';

/** @import { Edition } from 'page/answers' */
/** @typedef {{ tag: string, text: string }} Line */

const CONTEXT = 3;
const PATIENCE_MILLISECONDS = 1000;

/** jsdiff's own for lines is in several files, which a page with no build step cannot import. @extends {Diff<string, string[]>} */
class Lines extends Diff {
  tokenize = (/** @type {string[]} */ lines) => lines;
  join = (/** @type {string[]} */ lines) => lines;
  removeEmpty = (/** @type {string[]} */ lines) => lines;
}

/** With a gap for what is far from any change. @param {string} before @param {string} after @returns {Line[]} */
function changed(before, after) {
  const [old, now] = [before, after].map((code) => code.trimEnd().split(/\r?\n/));
  const parts = new Lines().diff(old, now, { timeout: PATIENCE_MILLISECONDS }) ?? [
    { value: old, added: false, removed: true },
    { value: now, added: true, removed: false },
  ];
  const lines = parts.flatMap(({ value, added, removed }) =>
    value.map((text) => ({ tag: added ? 'ins' : removed ? 'del' : 'div', text })),
  );
  const isShown = lines.map((_, at) =>
    lines.slice(Math.max(0, at - CONTEXT), at + CONTEXT + 1).some(({ tag }) => tag !== 'div'),
  );
  return lines.flatMap((line, at) => (isShown[at] ? line : isShown[at - 1] ? { tag: 'div', text: '⋯' } : []));
}

/** @param {{ name: string, editions: Edition[], shown: Edition, other: number }} props `other` is the version to start from */
export function Changes({ name, editions, shown, other }) {
  const others = editions.filter((edition) => edition !== shown);
  /** @param {number | null} wanted */
  const numbered = (wanted) => others.find(({ version }) => version.number === wanted);
  const from = numbered(other) ?? numbered(shown.version.replaced);
  const lines = useMemo(() => (from ? changed(from.code, shown.code) : []), [from?.code, shown.code]);
  /** @param {{ currentTarget: HTMLSelectElement }} event */
  function compare({ currentTarget }) {
    location.hash = link('skills', name, shown.version.number, currentTarget.value);
  }
  const choice = html`
    From <select aria-label="Version to compare with" value=${from?.version.number ?? ''} onChange=${compare}>
      ${!from && html`<option value="">choose a version</option>`}
      ${others.map(({ version }) => html`<option value=${version.number}>version ${version.number}</option>`)}
    </select> to version ${shown.version.number}`;
  return html`
    <${Card} title="Changes" note=${choice}>
      ${from && lines.length === 0 && html`<p class="note">The code is the same.</p>`}
      ${
        lines.length > 0 &&
        html`<pre class="code diff" tabindex="0">
          ${lines.map(({ tag, text }) => html`<${tag} dangerouslySetInnerHTML=${highlighted(text)} />`)}
        </pre>`
      }
    <//>`;
}
