// Each goal down to each attempt.

import { connection, live } from 'page/connection.js';
import { Moments } from 'page/moments.js';
import {
  Awaited,
  Card,
  Empty,
  effort,
  GoalRow,
  html,
  link,
  Mark,
  Rows,
  Search,
  searched,
  Who,
} from 'page/parts.js';
import { ReplayLink } from 'page/scene/view.js';
import { useAnswer } from 'page/source.js';
import { duration, figure, matches, spaced, when } from 'page/words.js';

/** @import { Now, Pursuit, Story } from 'page/answers' */

/** @param {{ now: Now, path: string[] }} props */
export function History({ now, path: [named, moment] }) {
  /** @type {{ data?: Pursuit[], error?: string }} */
  const { data: goals, error } = useAnswer('goals');
  const query = searched();
  if (!goals) return html`<${Awaited} error=${error} />`;
  const id = named ? Number(named) : (now.crew ? goals : now.goals).at(-1)?.id;
  const found = goals
    .filter((goal) =>
      matches(query, goal.bot, goal.text, goal.reason, goal.failure, goal.stopped, goal.state),
    )
    .reverse();
  /** @param {Pursuit} goal */
  const row = (goal) => html`<${GoalRow} key=${goal.id} goal=${goal} chosen=${goal.id === id} />`;
  return html`
    <${Card} name="list ${named ? 'behind' : ''}" title="Goals" note=${figure(found.length)}>
      <${Search} label="Find a goal, or type “failed”" />
      ${found.length === 0 && html`<${Empty} title=${query ? 'No goal matches' : 'No goals yet'} />`}
      <${Rows} key=${query} items=${found} row=${row} idOf=${(/** @type {Pursuit} */ goal) => goal.id} chosen=${found.findIndex((goal) => goal.id === id)} />
    <//>
    <div class="detail" key=${id}>
      ${named && html`<a class="back" href=${link('history')}>← All goals</a>`}
      ${id === undefined ? html`<${Empty} title="Nothing has happened yet">Each goal is told here, down to every prompt and attempt.<//>` : html`<${Goal} id=${id} open=${Number(moment)} />`}
    </div>`;
}

/** @param {{ id: number, open: number }} props */
function Goal({ id, open }) {
  /** @type {{ data?: Story, error?: string }} */
  const { data: story, error } = useAnswer(`goals/${id}`);
  if (!story) return html`<${Awaited} error=${error} />`;
  const { goal, moments, pieces, whole } = story;
  const facts = [
    when(goal.time),
    goal.seconds !== null && `took ${duration(goal.seconds)}`,
    effort(goal),
    standing(goal),
  ];
  return html`
    <section class="card">
      <h1><${Mark} state=${goal.state} />${spaced(goal.text)}<${Who} name=${goal.bot} /></h1>
      ${goal.reason && html`<p class="description"><span class="note">Why: </span>${goal.reason}</p>`}
      ${whole && html`<p class="whole"><span class="note">A piece of: </span><a href=${link('history', whole.id)}>${spaced(whole.text)}</a></p>`}
      ${goal.given_up && html`<p class="notice">Given up. ${goal.given_up}</p>`}
      ${goal.failure && html`<p class="fault">${goal.failure}</p>`}
      ${goal.state === 'unfinished' && goal.stopped && html`<p class="notice">${goal.stopped}</p>`}
      <p class="note">${facts.filter(Boolean).join(' · ')}</p>
      ${!goal.is_shared && !goal.is_choice && html`<p><${ReplayLink} goal=${goal.id} /></p>`}
      ${moments.length > 0 && html`<${Moments} goal=${goal.id} moments=${moments} open=${open} />`}
    </section>
    ${
      pieces.length > 0 &&
      html`<${Card} name="pieces" title=${goal.is_shared ? 'Pieces' : 'Pieces that mates took'}>
        <${Rows} items=${pieces} row=${(/** @type {Pursuit} */ piece) => html`<${GoalRow} key=${piece.id} goal=${piece} />`} />
      <//>`
    }`;
}

/** @param {Pursuit} goal */
function standing({ state, given_up: givenUp }) {
  if (state === 'unfinished') return !givenUp && 'stopped before it ended';
  if (state !== 'running' && state !== 'paused') return false;
  if (connection.isUp) return state === 'running' ? 'under way' : 'on hold';
  return `still under way when ${live ? 'the dashboard stopped' : 'this report was written'}`;
}
