// The page's line to its server, which may end, and come back when the run is resumed.

import { useState } from 'preact/hooks';

const RETRY_MILLISECONDS = 1000;
const PATIENCE_MILLISECONDS = 30_000;
export const UNREACHABLE = 'The dashboard has stopped.';
const TAKEN = 'Another run has this port now. Open the address that it printed.';

const { port } = document.documentElement.dataset;
const token = new URLSearchParams(location.search).get('token') ?? '';

/** Whether the page came from a server. Otherwise it is a report. */
export const live = port !== undefined;

/** Changes each time that the server starts. */
export let visit = '';

export const connection = {
  isUp: live,
  /** Why it is not. */
  fault: '',
  /** @type {Record<string, string> | null} every answer, packed, as the server left them when it ended */
  keepsake: null,
};

let redraw = () => {};
/** @type {Promise<string>} */
let pass;
/** The visit of a server that belongs to another run. */
let refused = '';

/** For the page's root, which is drawn again when the connection changes. */
export function useConnection() {
  const [, count] = useState(0);
  redraw = () => count((times) => times + 1);
  return connection;
}

/** The server's answer, as JSON text. With a body, it is a command. @param {string} path @param {object} [body] */
export async function request(path, body) {
  if (!connection.isUp) throw new Error(connection.fault);
  const mayBeSlow = body || path.startsWith('search');
  const response = await call(path, await pass, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: mayBeSlow ? null : AbortSignal.timeout(PATIENCE_MILLISECONDS),
  }).catch(({ name }) => {
    throw new Error(name === 'TimeoutError' ? 'The dashboard does not answer.' : UNREACHABLE);
  });
  if (response.ok) return response.text();
  const { detail } = await response.json().catch(() => ({ detail: response.statusText }));
  throw new Error(detail);
}

/** @param {string} path @param {string} pass @param {RequestInit} [options] */
const call = (path, pass, options) =>
  fetch(`api/${path}`, {
    ...options,
    headers: { Authorization: `Bearer ${pass}`, 'Content-Type': 'application/json' },
  });

/** The token is never sent, since whoever listens here may not be who did before. access.py has the other half. */
async function greet() {
  /** @type {string} */
  const named = await (await fetch('visit')).json();
  const bytes = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', bytes(token), hmac, false, ['sign']);
  const signed = new Uint8Array(await crypto.subtle.sign(hmac, key, bytes(`${port} ${named}`)));
  return { named, pass: Array.from(signed, (byte) => byte.toString(16).padStart(2, '0')).join('') };
}

/**
 * Waits for the server's end, and gets all that it had to tell. It takes no timer, which a hidden tab would put off.
 * A browser opens only six connections to a server, so one tab waits for all.
 * @param {string} pass @returns {Promise<Record<string, string>>}
 */
function parting(pass) {
  const [tabs, told] = [new BroadcastChannel(visit), new AbortController()];
  return new Promise((resolve, reject) => {
    tabs.onmessage = ({ data }) => resolve(data);
    async function wait() {
      const response = await call('parting', pass);
      if (!response.ok) throw new Error(response.statusText);
      const keepsake = await response.json();
      tabs.postMessage(keepsake);
      resolve(keepsake);
      await pause(2 * RETRY_MILLISECONDS); // Or the next tab might ask in vain before it has heard.
    }
    navigator.locks.request(visit, { signal: told.signal }, wait).catch(reject);
  }).finally(() => {
    told.abort();
    tabs.close();
  });
}

/** @param {Partial<typeof connection>} changes */
function become(changes) {
  Object.assign(connection, changes);
  redraw();
}

/** One visit, from its greeting to its end. @param {ReturnType<typeof greet>} greeting */
async function attend(greeting) {
  const met = await greeting;
  if (met.named === refused) return;
  if (!connection.isUp && (await call('now', met.pass)).status === 403) {
    refused = met.named;
    return become({ fault: TAKEN });
  }
  [visit, pass] = [met.named, Promise.resolve(met.pass)];
  become({ isUp: true, fault: '', keepsake: null });
  become({ keepsake: await parting(met.pass), isUp: false, fault: UNREACHABLE });
}

async function stayConnected() {
  while (live) {
    const greeting = greet();
    pass ??= greeting.then((met) => met.pass).catch(() => '');
    await attend(greeting).catch(() => become({ isUp: false, fault: UNREACHABLE }));
    await pause(RETRY_MILLISECONDS);
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

stayConnected();
