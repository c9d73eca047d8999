// A goal or an attempt, played again.

import { Awaited, Empty, html, link, Mark, Who } from 'page/parts.js';
import { Reel, TICKS_PER_SECOND } from 'page/scene/reel.js';
import { Screen } from 'page/scene/screen.js';
import { useAnswer } from 'page/source.js';
import { spaced } from 'page/words.js';
import { useMemo, useState } from 'preact/hooks';

/** @import { Story } from 'page/answers' */
/** @import { Replay } from 'page/scene/frames' */

const SPEEDS = [1, 4, 16, 0.25];
const ICONS = { Play: 'M4.5 2.5v11l9-5.5z', Pause: 'M3.5 3h3v10h-3zm6 0h3v10h-3z' };

/** For a goal, or for one of its attempts. @param {{ goal: number, attempt?: number }} props */
export const ReplayLink = ({ goal, attempt }) => html`
  <a class="replay-link" href=${link('3d', 'replay', goal, ...(attempt ? [attempt] : []))}>
    <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${ICONS.Play} /></svg>Replay ${attempt ? 'this attempt' : 'this goal'} in 3D
  </a>`;

/** @param {{ goal: number, attempt?: number, isRecorded: boolean }} props */
export function ReplayView({ goal, attempt, isRecorded }) {
  /** @type {{ data?: Story, error?: string }} */
  const { data: story, error } = useAnswer(`goals/${goal}`);
  const moment = story?.moments.find(({ id }) => id === attempt);
  /** @type {{ data?: Replay, error?: string }} */
  const { data: replay, error: absent } = useAnswer(story && `3d/replays/${attempt ?? goal}`, 1000);
  if (!story || (attempt && !moment))
    return html`<${Awaited} error=${story ? 'This goal has no such attempt.' : error} />`;
  const again = story.moments.filter(({ kind }) => kind === 'again');
  const stints = attempt ? [] : [story.goal, ...again].map(({ id }) => id);
  const fault = moment ? moment.summary : story.goal.failure;
  return html`
    <header>
      <h1><${Mark} state=${(moment ?? story.goal).state} />${spaced(moment?.title ?? story.goal.text)}<${Who} name=${story.goal.bot} /></h1>
      <span class="name note">${moment?.skill}</span>
      <a href=${link('history', goal, ...(attempt ? [attempt] : []))}>Open in History</a>
    </header>
    ${
      stints.length > 1 &&
      html`<nav class="filters" aria-label="Each time that it was taken up">
        ${stints.map((id, place) => html`<a href=${link('3d', 'replay', id)} aria-current=${id === goal}>Part ${place + 1}</a>`)}
      </nav>`
    }
    ${fault && html`<p class="fault">${fault}</p>`}
    ${replay?.has_gaps && html`<p class="notice">Part of this has been dropped, to keep the recording within its size.</p>`}
    ${replay?.parts.length ? html`<${Player} replay=${replay} />` : html`<div class="screen">${replay || absent ? html`<${Absence} isRecorded=${isRecorded} isLeftOut=${replay?.is_left_out} />` : html`<${Awaited} />`}</div>`}`;
}

/** @param {{ isRecorded?: boolean, isLeftOut?: boolean }} props */
export function Absence({ isRecorded, isLeftOut }) {
  if (isLeftOut)
    return html`<${Empty} title="There was no room for this replay">The run still has it. Watch it with: minewright dashboard<//>`;
  if (isRecorded)
    return html`<${Empty} title="There is no recording of this">It did not get as far as the game, it was played before recording began, or it has been dropped to make room.<//>`;
  return html`<${Empty} title="This run has no recording">Its bot has not joined a game yet, or it was played by an earlier Minewright. Whatever it plays from now on is recorded.<//>`;
}

/** @param {number} ticks */
function minutes(ticks) {
  const seconds = Math.floor((10 * ticks) / TICKS_PER_SECOND) / 10;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, '0')}`;
}

/** @param {{ replay: Replay }} props */
function Player({ replay }) {
  const reel = useMemo(() => new Reel(), []);
  reel.parts = replay.parts;
  const [, redraw] = useState({});
  const playhead = useMemo(
    () => ({
      time: 0,
      speed: SPEEDS[0],
      isPlaying: !matchMedia('(prefers-reduced-motion: reduce)').matches,
      hasJumped: true,
      /** @param {number} seconds */
      advance(seconds) {
        if (!this.isPlaying) return;
        this.time = Math.min(reel.length, this.time + seconds * this.speed * TICKS_PER_SECOND);
        this.isPlaying = this.time < reel.length;
        redraw({});
      },
    }),
    [],
  );
  const { time, speed, isPlaying } = playhead;
  /** @param {Partial<typeof playhead>} change */
  const set = (change) => redraw({ ...Object.assign(playhead, change) });
  const toggle = () =>
    set({
      isPlaying: !playhead.isPlaying,
      ...(playhead.time >= reel.length && { time: 0, hasJumped: true }),
    });
  /** @param {{ currentTarget: HTMLInputElement }} event */
  const scrub = ({ currentTarget: { valueAsNumber: to } }) =>
    set({ time: to, isPlaying: false, hasJumped: Math.abs(to - playhead.time) > 2 * TICKS_PER_SECOND });
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (event.key !== ' ' || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    toggle();
  }
  const action = isPlaying ? 'Pause' : 'Play';
  return html`
    <div class="player" onKeyDown=${onKeyDown}>
      <${Screen} reel=${reel} playhead=${playhead} bot=${replay.bot} />
      <div class="transport">
        <button class="play" aria-label=${action} onClick=${toggle}><svg viewBox="0 0 16 16"><path d=${ICONS[action]} /></svg></button>
        <input type="range" aria-label="Time" aria-valuetext=${minutes(time)} min="0" max=${reel.length} value=${Math.round(time)} onInput=${scrub} />
        <output class="note" aria-live="off">${minutes(time)} / ${minutes(reel.length)}</output>
        <button class="speed" title="Speed" onClick=${() => set({ speed: SPEEDS[(SPEEDS.indexOf(playhead.speed) + 1) % SPEEDS.length] })}>${speed}×</button>
      </div>
    </div>`;
}
