// What the bots of a crew have told each other.

import { Awaited, Card, Empty, html, link, Rows, Search, searched, Who } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { clock, figure, matches, when } from 'page/words.js';

/** @import { Post } from 'page/answers' */

/** No bot can have this name. */
const ANY = '-';

/** @param {{ path: string[] }} props */
export function Messages({ path: [bot = ANY, kind = ANY] }) {
  /** @type {{ data?: Post[], error?: string }} */
  const { data: posts, error } = useAnswer('messages');
  const query = searched();
  if (!posts) return html`<${Awaited} error=${error} />`;
  const ofBot = posts.filter((post) => bot === ANY || post.bot === bot);
  const found = ofBot
    .filter((post) => (kind === ANY || post.kind === kind) && matches(query, post.bot, post.kind, post.text))
    .reverse();
  /** @param {Post} post */
  const row = (post) => html`<${MessageRow} key=${post.id} post=${post} />`;
  return html`
    <${Card} name="list" title="Messages" note=${figure(found.length)}>
      <${Search} label="Find a message" />
      <nav class="filters" aria-label="Senders">
        <a href=${link('messages', ANY, kind)} aria-current=${bot === ANY}>every bot</a>
        ${[...Map.groupBy(posts, (post) => post.bot).keys()].map(
          (name) =>
            html`<a href=${link('messages', name, kind)} aria-current=${name === bot}><${Who} name=${name} /></a>`,
        )}
      </nav>
      <nav class="filters" aria-label="Kinds of message">
        <a href=${link('messages', bot)} aria-current=${kind === ANY}>every kind</a>
        ${[...Map.groupBy(ofBot, (post) => post.kind)].map(
          ([name, all]) =>
            html`<a href=${link('messages', bot, name)} aria-current=${name === kind}>${name} <span class="note">${figure(all.length)}</span></a>`,
        )}
      </nav>
      ${found.length === 0 && html`<${Empty} title=${posts.length ? 'No message matches' : 'No messages yet'}>${!posts.length && "A crew's claims, requests, offers, finds and results are listed here."}<//>`}
      <${Rows} key=${`${bot} ${kind} ${query}`} items=${found} row=${row} idOf=${(/** @type {Post} */ post) => post.id} />
    <//>`;
}

/** @param {{ post: Post }} props */
export const MessageRow = ({ post }) => html`
  <li class="message">
    <${Who} name=${post.bot} /><span class="tag">${post.kind}</span>
    <p>${post.goal ? html`<a href=${link('history', post.goal)}>${post.text}</a>` : post.text}</p>
    <span class="note" title=${when(post.time)}>${clock(post.time)}</span>
  </li>`;
