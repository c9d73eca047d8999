// How far the run has come, and what that took.

import { Chart } from 'page/chart.js';
import { Awaited, Card, Empty, html, Mark, Swatch } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { cost, counted, duration, figure, spaced, tokens } from 'page/words.js';

/** @import { Progress } from 'page/answers' */

const ITEMS = [{ label: 'Different items', colour: '--accent' }];
const ATTEMPTS = [
  { label: 'Code written', colour: '--warm' },
  { label: 'Reuses', colour: '--call' },
  { label: 'Calls saved', colour: '--accent' },
];

export function ProgressView() {
  /** @type {{ data?: Progress, error?: string }} */
  const { data, error } = useAnswer('progress');
  if (!data) return html`<${Awaited} error=${error} />`;
  const firsts = Object.values(data.items);
  const [attempts, , reuses, saved] = data.attempts.at(-1) ?? [0, 0, 0, 0];
  /** @param {number} seconds */
  const minutes = (seconds) => +(seconds / 60).toFixed(2);
  const byIteration = rising(
    firsts.map((first) => first.iterations),
    data.iterations,
  );
  const byTime = rising(
    firsts.map((first) => minutes(first.game_seconds)),
    minutes(data.game_seconds),
  );
  const nothing = html`<${Empty} title="Nothing to chart yet">The line starts with the first attempt.<//>`;
  return html`
    <${TechTree} ...${data} />
    <${Card} title="Items by iteration" note="An iteration is one writing of code">
      ${attempts ? html`<${Chart} across="Iterations" lines=${ITEMS} rows=${byIteration} />` : nothing}
      ${attempts > 0 && !data.iterations && html`<p class="note">No code was written: known skills got ${counted(firsts.length, 'different item')}.</p>`}
    <//>
    <${Card} title="Items by game time" note=${duration(data.game_seconds)}>
      ${attempts ? html`<${Chart} across="Game minutes" lines=${ITEMS} rows=${byTime} />` : nothing}
    <//>
    <${Card} title="Model calls saved by reuse" note="${counted(reuses, 'reuse')}, of which ${figure(saved)} worked">
      ${attempts ? html`<${Chart} across="Attempts" lines=${ATTEMPTS} rows=${data.attempts} />` : nothing}
    <//>
    <${Spending} usage=${data.usage} />
    <${Card} name="whole" title="Items, in the order first held" note=${firsts.length}>
      ${firsts.length === 0 && html`<${Empty} title="None yet" />`}
      <ol class="finds">
        ${Object.entries(data.items).map(
          ([item, first]) =>
            html`<li><${Swatch} name=${item} />${spaced(item)}<span class="note">${duration(first.game_seconds)}</span></li>`,
        )}
      </ol>
    <//>`;
}

/** How many had come by each moment. @param {number[]} moments in order @param {number} end */
function rising(moments, end) {
  const counts = new Map();
  for (const [place, moment] of moments.entries()) counts.set(moment, place + 1);
  return [[0, 0], ...counts.set(end, moments.length)];
}

/** @param {Progress} props */
const TechTree = ({ tech_tree: tree, items }) => html`
  <${Card} name="whole" title="Tech tree" note="${tree.filter((item) => items[item]).length} of ${tree.length}">
    <ol class="tech">
      ${tree.map((item) => {
        const first = items[item];
        return html`
          <li class=${first ? 'reached' : ''}>
            <${Mark} state=${first ? 'done' : 'waiting'} /><b>${spaced(item)}</b>
            <span class="note">${first ? `iteration ${first.iterations} · ${duration(first.game_seconds)}` : 'not yet'}</span>
          </li>`;
      })}
    </ol>
  <//>`;

/** @param {{ usage: Progress['usage'] }} props */
function Spending({ usage }) {
  /** @param {[string, import('page/answers').Tally]} entry */
  const row = ([role, tally]) =>
    html`<tr><td>${role}</td><td>${figure(tally.calls)}</td><td>${tokens(tally)}</td><td>${cost(tally)}</td></tr>`;
  return html`
    <${Card} title="Model use">
      ${
        usage.calls
          ? html`<table class="numbers">
              <thead><tr><th>Asked by</th><th>Calls</th><th>Tokens</th><th>Cost</th></tr></thead>
              <tbody>${Object.entries(usage.roles).map(row)}</tbody>
              <tfoot>${row(['all', usage])}</tfoot>
            </table>`
          : html`<${Empty} title="No model has been called" />`
      }
    <//>`;
}
