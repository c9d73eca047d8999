// What the bot remembers in words, and what it no longer does.

import { Control, Outcome, useControl } from 'page/controls.js';
import { Awaited, Card, Empty, html, link, Rows, Search, searched, Who } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { figure, matches, spaced, when } from 'page/words.js';

/** @import { Memory } from 'page/answers' */

/** What is no longer held is listed apart. @param {Memory} memory */
const groupOf = ({ kind, state }) => (state === 'held' ? kind : state);

/** @param {{ path: string[] }} props */
export function Memories({ path: [group] }) {
  /** @type {{ data?: Memory[], error?: string }} */
  const { data: memories, error } = useAnswer('memories');
  const sender = useControl();
  const query = searched();
  if (!memories) return html`<${Awaited} error=${error} />`;
  const [held, lost] = [true, false].map((is) => memories.filter(({ state }) => (state === 'held') === is));
  const groups = Map.groupBy([...held, ...lost], groupOf);
  const found = (groups.get(group) ?? held)
    .filter((memory) => matches(query, memory.bot, memory.subject, memory.text, memory.source?.text ?? ''))
    .reverse();
  /** @param {Memory} memory */
  const row = ({ id, kind, state, source, subject, bot, time, times, text }) => html`
    <li key=${id} class="memory is-${state}">
      <span class="tag ${kind}">${kind}</span>
      <span class="source">
        ${source && html`<span class="note">${source.is_after ? 'after' : 'during'} </span><a href=${link('history', source.goal)}>${spaced(source.text)}</a>`}
        ${!source && html`<span class="note">${kind === 'correction' ? 'said between goals' : spaced(subject)}</span>`}
        ${times > 1 && html`<span class="tag">${times} times</span>`}
        ${state !== 'held' && html`<span class="tag">${state}</span>`}
      </span>
      <span class="note"><${Who} name=${bot} />${when(time)}</span>
      <p>${text}</p>
      ${kind === 'correction' && state === 'held' && html`<${Control} label="Withdraw: ${text}" act=${() => sender.say(`forget exactly: ${text}`)}>Withdraw<//>`}
    </li>`;
  return html`
    <${Card} name="list" title="Memories and lessons" note=${figure(found.length)}>
      <${Search} label="Find a memory" />
      <nav class="filters" aria-label="Kinds of memory">
        <a href=${link('memories')} aria-current=${!groups.has(group)}>all that it holds</a>
        ${[...groups].map(
          ([name, all]) =>
            html`<a href=${link('memories', name)} aria-current=${name === group}>${name}${all[0].state === 'held' && 's'} <span class="note">${figure(all.length)}</span></a>`,
        )}
      </nav>
      <${Outcome} of=${sender} />
      ${found.length === 0 && html`<${Empty} title=${query ? 'No memory matches' : memories.length ? 'It holds none now' : 'Nothing remembered yet'}>${!query && 'Episodes, reflections, lessons and your corrections are listed here.'}<//>`}
      <${Rows} key=${`${group} ${query}`} items=${found} row=${row} idOf=${(/** @type {Memory} */ memory) => memory.id} />
    <//>`;
}
