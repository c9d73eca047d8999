// The page's frame. The address holds what is shown, so every view can be linked to.

import { useAddress } from 'page/address.js';
import { useConnection, visit } from 'page/connection.js';
import { History } from 'page/history.js';
import { MapView } from 'page/map.js';
import { Memories } from 'page/memories.js';
import { Messages } from 'page/messages.js';
import { NowView } from 'page/now.js';
import { Awaited, html, Roster } from 'page/parts.js';
import { ProgressView } from 'page/progress.js';
import { SceneView } from 'page/scene/view.js';
import { Skills } from 'page/skills.js';
import { Pulse, useAnswer } from 'page/source.js';
import { Banner, PauseButton, standingOf } from 'page/standing.js';
import { render } from 'preact';

const POLL_MILLISECONDS = 250;
const VIEWS = [
  { name: 'now', label: 'Now', key: '1', View: NowView },
  { name: 'map', label: 'Map', key: '2', View: MapView },
  { name: '3d', label: '3D', key: '0', View: SceneView },
  { name: 'skills', label: 'Skills', key: '3', View: Skills },
  { name: 'progress', label: 'Progress', key: '4', View: ProgressView },
  { name: 'history', label: 'History', key: '5', View: History },
  { name: 'memories', label: 'Memories', key: '6', View: Memories },
  { name: 'messages', label: 'Messages', key: '7', View: Messages },
];

function App() {
  const { view, path } = useAddress();
  const { isUp } = useConnection();
  const { name, View } = VIEWS.find((it) => it.name === view) ?? VIEWS[0];
  /** @type {{ data?: import('page/answers').Now, error?: string }} */
  const { data: now, error } = useAnswer('now', POLL_MILLISECONDS);
  const standing = standingOf(now, error);
  const offered = VIEWS.filter((it) => it.name !== 'messages' || now?.crew || now?.messages);
  return html`
    <header class="top">
      <a class="brand" href="#/now"><i></i>Minewright</a>
      <nav aria-label="Views">
        ${offered.map(
          (it) =>
            html`<a href="#/${it.name}" aria-current=${it.name === name && 'page'} aria-keyshortcuts=${it.key}>${it.label}</a>`,
        )}
      </nav>
      <span class="run"><b>${now?.run}</b> ${now?.conditions.join(' · ')}</span>
      <${PauseButton} name=${standing.name} />
      <span class="standing" data-standing=${standing.name} role="status">${standing.name}</span>
    </header>
    <${Banner} ...${standing} />
    <main class=${now?.crew ? `${name} of-crew` : name} data-standing=${standing.name}>
      <${Pulse.Provider} value=${`${now?.event} ${now?.playing} ${error} ${visit} ${isUp}`}>
        <${Roster.Provider} value=${now?.crew?.bots.map((bot) => bot.name) ?? []}>
          ${now ? html`<${View} now=${now} path=${path} />` : html`<${Awaited} error=${error} />`}
        <//>
      <//>
    </main>`;
}

addEventListener('keydown', (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches?.(
    'input:not([type=range]), textarea, select',
  );
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const view = VIEWS.find(({ key }) => key === event.key);
  if (view && (view.name !== 'messages' || document.querySelector('nav [href="#/messages"]')))
    location.hash = `#/${view.name}`;
  /** @type {HTMLElement | null} */
  const box = document.querySelector('input[type=search], .chat input');
  if (event.key === '/' && box) {
    event.preventDefault();
    box.focus();
  }
});

render(html`<${App} />`, /** @type {Element} */ (document.getElementById('app')));
