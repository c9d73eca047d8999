// The page's frame. The address holds what is shown, so every view can be linked to.

import { History, Memories } from 'page/history.js';
import { MapView } from 'page/map.js';
import { Messages } from 'page/messages.js';
import { NowView } from 'page/now.js';
import { Awaited, html, link, Roster } from 'page/parts.js';
import { ProgressView } from 'page/progress.js';
import { Skills } from 'page/skills.js';
import { live, Pulse, useAnswer } from 'page/source.js';
import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const POLL_MILLISECONDS = 250;
const VIEWS = new Map(
  Object.entries({
    now: NowView,
    map: MapView,
    skills: Skills,
    progress: ProgressView,
    history: History,
    memories: Memories,
    messages: Messages,
  }),
);

function App() {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener('hashchange', () => setHash(location.hash)), []);
  const [, named, ...path] = hash.split('/');
  const view = VIEWS.has(named) ? named : 'now';
  /** @type {{ data?: import('page/answers').Now, error?: string }} */
  const { data: now, error } = useAnswer('now', POLL_MILLISECONDS);
  const standing = !live ? 'Report' : error ? 'Disconnected' : now?.playing ? 'Live' : 'Not playing';
  const offered = [...VIEWS.keys()].filter((name) => name !== 'messages' || now?.crew || now?.messages);
  return html`
    <header class="top">
      <a class="brand" href=${link('now')}><i></i>Minewright</a>
      <nav aria-label="Views">
        ${offered.map(
          (name, place) => html`
            <a href=${link(name)} aria-current=${name === view && 'page'} aria-keyshortcuts=${place + 1}>
              ${name[0].toUpperCase()}${name.slice(1)}
            </a>`,
        )}
      </nav>
      <span class="run"><b>${now?.run}</b> ${now?.conditions.join(' · ')}</span>
      <span class="standing" data-standing=${standing} role="status" title=${error}>${now && standing}</span>
    </header>
    <main class=${now?.crew ? `${view} of-crew` : view}>
      <${Pulse.Provider} value=${`${now?.event} ${now?.playing} ${error}`}>
        <${Roster.Provider} value=${now?.crew?.bots.map(({ name }) => name) ?? []}>
          ${now ? html`<${VIEWS.get(view)} now=${now} path=${path} />` : html`<${Awaited} error=${error} />`}
        <//>
      <//>
    </main>`;
}

addEventListener('keydown', (event) => {
  if (event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = [...VIEWS.keys()][Number(event.key) - 1];
  const isOffered = view !== 'messages' || document.querySelector('nav [href="#/messages"]');
  const search = document.querySelector('input');
  if (view && isOffered) location.hash = link(view);
  if (event.key === '/' && search) {
    event.preventDefault();
    search.focus();
  }
});

render(html`<${App} />`, /** @type {Element} */ (document.getElementById('app')));
