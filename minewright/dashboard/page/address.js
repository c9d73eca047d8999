// The address holds what is shown, down to the search and the place in a list: #/skills/craftStick?q=wood&at=craftChest

import { useLayoutEffect, useState } from 'preact/hooks';

/** Browsers limit how often a page may rewrite its address, and a list scrolls faster than that. */
const WRITING_MILLISECONDS = 350;

export const address = {
  view: '',
  /** @type {string[]} */
  path: [],
  kept: new URLSearchParams(),
  /** Counts the times that the user has gone somewhere, by a link or with Back. */
  arrivals: 0,
};

let known = '';
let timer = 0;
let redraw = () => {};

function arrive() {
  known = location.hash;
  const [route, ...query] = known.split('?');
  const [, view = '', ...path] = route.split('/');
  Object.assign(address, { view, path, kept: new URLSearchParams(query.join('?')) });
  address.arrivals++;
  redraw();
}

const query = () => (address.kept.size ? `?${address.kept}` : '');

function write() {
  const hash = known.split('?')[0] + query();
  if (location.hash !== known || hash === known) return;
  history.replaceState(null, '', hash);
  known = location.hash;
}

/** Changes the address without a new entry in the browser's history. @param {Record<string, string>} values an empty one is left out */
export function keep(values) {
  const before = query();
  for (const [name, value] of Object.entries(values)) {
    if (value) address.kept.set(name, value);
    else address.kept.delete(name);
  }
  if (query() === before) return;
  redraw();
  if (timer) return;
  write();
  timer = setTimeout(() => {
    timer = 0;
    write();
  }, WRITING_MILLISECONDS);
}

/** Within a view, a link keeps the search and the place. @param {(string | number)[]} parts */
export const link = (...parts) =>
  `#/${parts.map(encodeURIComponent).join('/')}${parts[0] === address.view ? query() : ''}`;

/** For the page's root, which is drawn again when the address changes. */
export function useAddress() {
  const [, count] = useState(0);
  redraw = () => count((times) => times + 1);
  useLayoutEffect(() => {
    addEventListener('hashchange', arrive);
    // Either may lead away, and Back must then find the address as it last was.
    for (const kind of ['click', 'keydown']) addEventListener(kind, write, { capture: true });
  }, []);
  return address;
}

arrive();
