// Whether what the page shows is happening now, and if not, why.

import { connection, live, UNREACHABLE } from 'page/connection.js';
import { Control, useControl } from 'page/controls.js';
import { html, Sentence } from 'page/parts.js';
import { when } from 'page/words.js';

/** @import { Now } from 'page/answers' */

const AGAIN =
  'This page goes on by itself when the run is resumed with `--dashboard`, or shown with `minewright dashboard`.';

/**
 * @param {Now | undefined} now @param {string | undefined} error of the last request for it
 * @returns {{ name: string, notes: string[], isFault: boolean }}
 */
export function standingOf(now, error) {
  // A server that is ending takes no more requests, but has yet to hand over the last state.
  if (connection.isUp && error === UNREACHABLE) return { name: 'Closing', notes: [], isFault: false };
  const fault = connection.fault || error;
  if (!now) return { name: fault ? 'Disconnected' : '', notes: [], isFault: Boolean(fault) };
  const { name, why, is_fault: isFault } = now.standing;
  const asItStood = `This is the run as it stood on ${when(now.time)}.`;
  if (!live) {
    const note = now.playing ? `The run was still playing when this report was written. ${asItStood}` : why;
    return { name: 'Report', notes: now.playing || name === 'Stopped' ? [note] : [], isFault };
  }
  if (!fault) return { name, notes: [why], isFault };
  const next = fault === UNREACHABLE ? AGAIN : fault;
  if (connection.keepsake && !now.playing) return { name, notes: [why, next], isFault };
  return {
    name: 'Disconnected',
    notes: [fault === UNREACHABLE ? fault : '', asItStood, next],
    isFault: true,
  };
}

/** @param {ReturnType<typeof standingOf>} props */
export function Banner({ notes, isFault }) {
  const text = notes.filter(Boolean).join(' ');
  return text && html`<p class="banner ${isFault ? 'fault' : ''}"><${Sentence} text=${text} /></p>`;
}

/** @param {{ name: string }} props */
export function PauseButton({ name }) {
  const sender = useControl();
  if (name !== 'Live' && name !== 'Paused') return null;
  const [label, order] = name === 'Live' ? ['Pause', 'pause'] : ['Go on', 'go on'];
  return html`
    ${sender.fault && html`<span class="fault" role="alert">${sender.fault}</span>`}
    <${Control} act=${() => sender.say(order)}>${label}<//>`;
}
