// The 3D tab: a bot as it is now, or the replay of a goal or an attempt.

import { connection, live } from 'page/connection.js';
import { Awaited, Empty, html, link, Who } from 'page/parts.js';
import { Reel } from 'page/scene/reel.js';
import { Absence, ReplayView } from 'page/scene/replay.js';
import { Screen } from 'page/scene/screen.js';
import { useAnswer } from 'page/source.js';
import { useEffect, useMemo } from 'preact/hooks';

export { ReplayLink } from 'page/scene/replay.js';

/** @import { Now } from 'page/answers' */
/** @import { Latest } from 'page/scene/frames' */

const POLL_MILLISECONDS = 200;
/** Frames come in bursts, so the view stays about this many seconds behind them, and moves evenly. */
const DELAY = 0.6;
const LEAST_TICKS_PER_SECOND = 8;

/** @param {{ now: Now, path: string[] }} props */
export function SceneView({ now, path: [named, goal, attempt] }) {
  /** @type {{ data?: Latest[], error?: string }} */
  const { data: latest, error } = useAnswer('3d', now.playing ? POLL_MILLISECONDS : Infinity);
  if (!latest) return html`<${Awaited} error=${error} />`;
  if (named === 'replay' && goal)
    return html`
      <section class="card theatre" key="${goal} ${attempt}">
        <${ReplayView} goal=${Number(goal)} attempt=${attempt ? Number(attempt) : undefined} isRecorded=${latest.length > 0} />
      </section>`;
  const crew = now.crew?.bots.map(({ name }) => name) ?? [];
  const bot = crew.includes(named) ? named : (crew[0] ?? latest[0]?.[0]);
  const shown = latest.find(([name]) => name === bot);
  return html`
    <section class="card theatre">
      <header>
        ${
          crew.length
            ? html`<nav class="filters" aria-label="Bots">${crew.map((name) => html`<a href=${link('3d', name)} aria-current=${name === bot}><${Who} name=${name} /></a>`)}</nav>`
            : html`<h2>${bot ?? 'In 3D'}</h2>`
        }
        ${shown && html`<span class="note">${now.playing && live && connection.isUp ? 'What it has seen, as it plays.' : 'As it was last seen.'} Replays are in <a href=${link('history')}>History</a>.</span>`}
      </header>
      ${shown ? html`<${Live} key=${bot} latest=${shown} />` : html`<div class="screen">${latest.length ? html`<${Empty} title="${bot} has not been recorded" />` : html`<${Absence} />`}</div>`}
    </section>`;
}

/** @param {{ latest: Latest }} props */
function Live({ latest: [bot, clip, version] }) {
  const reel = useMemo(() => new Reel(), []);
  const playhead = useMemo(
    () => ({
      time: 0,
      hasJumped: true,
      /** @param {number} seconds */
      advance(seconds) {
        const step = Math.max(
          (reel.length - this.time) * (1 - Math.exp(-seconds / DELAY)),
          LEAST_TICKS_PER_SECOND * seconds,
        );
        this.time = Math.min(reel.length, this.time + step);
      },
    }),
    [],
  );
  useEffect(() => {
    reel.extend(clip).then(() => {
      playhead.time = Math.max(0, playhead.time - reel.trim());
    });
  }, [clip, version]);
  return html`<${Screen} reel=${reel} playhead=${playhead} bot=${bot} />`;
}
