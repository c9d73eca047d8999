// The owner's goals, and the talk with the bot. Every control here says a line, as `minewright say` does.

import { connection } from 'page/connection.js';
import { Control, Entry, Outcome, useControl } from 'page/controls.js';
import { Card, Empty, html, Sentence } from 'page/parts.js';
import { spaced } from 'page/words.js';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** @import { Now } from 'page/answers' */

/** As in steering.py and orders.py. */
const QUOTED = 200;
const LONGEST_LINE = 256;

/** @param {{ now: Now, bot?: string }} props */
export function Queue({ now: { queue, talk, playing }, bot }) {
  const sender = useControl();
  const { goals, is_asked: isAsked, is_begun: isBegun } = queue;
  const waiting = playing ? [] : talk.waiting;
  if (!connection.isUp && !(isAsked && goals.length > Number(isBegun)) && waiting.length === 0) return null;

  /** @param {string} goal @param {number} place */
  function row(goal, place) {
    // With its text, the order finds the goal also if the queue has moved on meanwhile.
    const quoted = `"${[...goal].slice(0, QUOTED).join('')}"`;
    /** @param {number} to */
    const move = (to) => sender.say(`move goal ${place + 1} to ${to + 1} ${quoted}`, bot);
    const name = spaced(goal);
    return html`
      <li key=${`${goal} ${goals.slice(0, place).filter((it) => it === goal).length}`}>
        <span class="note">${place + 1}</span>
        <span class="title">${name}</span>
        ${place === 0 && isBegun && html`<span class="tag">${isAsked || bot ? 'in hand' : 'its own choice'}</span>`}
        <${Control} label="Move up: ${name}" isOff=${place === 0} act=${() => move(place - 1)}>↑<//>
        <${Control} label="Move down: ${name}" isOff=${place === goals.length - 1} act=${() => move(place + 1)}>↓<//>
        <${Control} label="Cancel: ${name}" act=${() => sender.say(`cancel goal ${place + 1} ${quoted}`, bot)}>✕<//>
      </li>`;
  }

  /** @param {[number, string]} line */
  const waitingRow = ([number, text]) => html`
    <li key=${number} class="waiting">
      <span class="title">${text}</span><span class="tag">at the next resume</span>
      <${Control} label="Take back: ${text}" act=${() => sender.send('take-back', { number, text })}>✕<//>
    </li>`;

  return html`
    <${Card} name="queue" title=${bot ? `Queue of ${bot}` : 'Queue'}>
      ${goals.length + waiting.length > 0 && html`<ol class="scroll">${goals.map(row)}${waiting.map(waitingRow)}</ol>`}
      <${Entry} label="A goal, such as 3 torches" button="Add" most=${QUOTED}
        act=${(/** @type {string} */ text) => sender.say(`goal: ${text}`, bot)} />
      <${Outcome} of=${sender} isQuiet />
    <//>`;
}

/** @param {{ talk: Now['talk'], bot?: string }} props */
export function Talk({ talk: { said }, bot }) {
  const sender = useControl();
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [latest] = said.at(-1) ?? [];
  useLayoutEffect(
    () => box.current?.scrollTo(0, box.current.scrollHeight),
    [latest, sender.isBusy, connection.isUp],
  );
  const isInTheList = said.some(([, { text }]) => text === (sender.answer || sender.fault));
  useLayoutEffect(() => void (isInTheList && sender.clear()), [isInTheList]);
  if (!connection.isUp && said.length === 0) return null;
  return html`
    <${Card} name="chat" title="Talk">
      ${said.length === 0 && html`<${Empty} title="Nothing has been said">Try “what are you doing?”, or “help”.<//>`}
      <ol class="scroll" tabindex="0" aria-label="What has been said" aria-live="polite" ref=${box} hidden=${said.length === 0}>
        ${said.map(
          ([id, it]) => html`
            <li key=${id}>
              ${it.line && html`<p class="asked">${it.aloud && html`<b>${it.player} </b>`}${it.line}</p>`}
              <p class=${it.is_refusal ? 'said refusal' : 'said'}><${Sentence} text=${it.text} /></p>
            </li>`,
        )}
      </ol>
      ${!isInTheList && html`<${Outcome} of=${sender} />`}
      <${Entry} label=${`Say something${bot ? ` to ${bot}` : ''}`} button="Send" most=${LONGEST_LINE}
        act=${(/** @type {string} */ text) => sender.say(text, bot)} />
    <//>`;
}
