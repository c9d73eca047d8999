// Each goal down to each attempt, and what the agent remembers.

import { Moments } from 'page/moments.js';
import { Awaited, Card, Empty, effort, GoalRow, html, link, Mark, Rows, Search, Who } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { duration, figure, matches, spaced, when } from 'page/words.js';
import { useState } from 'preact/hooks';

/** @import { Memory, Pursuit, Story } from 'page/answers' */

/** @param {{ path: string[] }} props */
export function History({ path: [named, moment] }) {
  /** @type {{ data?: Pursuit[], error?: string }} */
  const { data: goals, error } = useAnswer('goals');
  const [query, setQuery] = useState('');
  if (!goals) return html`<${Awaited} error=${error} />`;
  const id = named ? Number(named) : goals.at(-1)?.id;
  const found = goals
    .filter((goal) => matches(query, goal.bot, goal.text, goal.reason, goal.failure, goal.state))
    .reverse();
  /** @param {Pursuit} goal */
  const row = (goal) => html`<${GoalRow} key=${goal.id} goal=${goal} chosen=${goal.id === id} />`;
  return html`
    <${Card} name="list ${named ? 'behind' : ''}" title="Goals" note=${figure(found.length)}>
      <${Search} label="Find a goal, or type “failed”" value=${query} set=${setQuery} />
      ${found.length === 0 && html`<${Empty} title=${query ? 'No goal matches' : 'No goals yet'} />`}
      <${Rows} key=${query} items=${found} row=${row} chosen=${query ? -1 : found.findIndex((goal) => goal.id === id)} />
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
    goal.state === 'unfinished' && !goal.given_up && 'stopped before it ended',
  ];
  return html`
    <section class="card">
      <h1><${Mark} state=${goal.state} />${spaced(goal.text)}<${Who} name=${goal.bot} /></h1>
      <p class="description"><span class="note">Why: </span>${goal.reason}</p>
      ${whole && html`<p class="whole"><span class="note">A piece of: </span><a href=${link('history', whole.id)}>${spaced(whole.text)}</a></p>`}
      ${goal.given_up && html`<p class="notice">Given up. ${goal.given_up}</p>`}
      ${goal.failure && html`<p class="fault">${goal.failure}</p>`}
      <p class="note">${facts.filter(Boolean).join(' · ')}</p>
      ${moments.length > 0 && html`<${Moments} goal=${id} moments=${moments} open=${open} />`}
    </section>
    ${
      pieces.length > 0 &&
      html`<${Card} name="pieces" title=${goal.is_shared ? 'Pieces' : 'Pieces that mates took'}>
        <${Rows} items=${pieces} row=${(/** @type {Pursuit} */ piece) => html`<${GoalRow} key=${piece.id} goal=${piece} />`} />
      <//>`
    }`;
}

/** @param {{ path: string[] }} props */
export function Memories({ path: [kind] }) {
  /** @type {{ data?: Memory[], error?: string }} */
  const { data: memories, error } = useAnswer('memories');
  const [query, setQuery] = useState('');
  if (!memories) return html`<${Awaited} error=${error} />`;
  const kinds = Map.groupBy(memories, (memory) => memory.kind);
  const found = (kinds.get(kind) ?? memories)
    .filter((memory) => matches(query, memory.bot, memory.subject, memory.text))
    .reverse();
  /** @param {Memory} memory */
  const row = (memory) => html`
    <li key=${memory.id} class="memory">
      <span class="tag ${memory.kind}">${memory.kind}</span>
      ${memory.goal ? html`<a href=${link('history', memory.goal)}>${spaced(memory.subject)}</a>` : html`<b>${spaced(memory.subject)}</b>`}
      <span class="note"><${Who} name=${memory.bot} />${when(memory.time)}</span>
      <p>${memory.text}</p>
    </li>`;
  return html`
    <${Card} name="list" title="Memories and lessons" note=${figure(found.length)}>
      <${Search} label="Find a memory" value=${query} set=${setQuery} />
      <nav class="filters" aria-label="Kinds of memory">
        <a href=${link('memories')} aria-current=${!kinds.has(kind)}>all</a>
        ${[...kinds].map(([name, all]) => html`<a href=${link('memories', name)} aria-current=${name === kind}>${name}s <span class="note">${figure(all.length)}</span></a>`)}
      </nav>
      ${found.length === 0 && html`<${Empty} title=${query ? 'No memory matches' : 'Nothing remembered yet'}>${!query && 'Episodes, reflections, lessons and your corrections are listed here.'}<//>`}
      <${Rows} key=${`${kind} ${query}`} items=${found} row=${row} />
    <//>`;
}
