// Where the page's data comes from: the server, what that left as it ended, or the report that the page is in.

import { connection, live, pause, request } from 'page/connection.js';
import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';

export { live, visit } from 'page/connection.js';

const LONGEST_REST = 500;

/** Changes whenever the run has something new to tell. */
export const Pulse = createContext('');

/** An answer, as JSON text. @param {string} path */
export async function ask(path) {
  if (!live) return unpack(document.getElementById(`answer:${path}`)?.textContent);
  const { keepsake } = connection;
  return keepsake ? unpack(keepsake[path]) : request(path);
}

/** @param {string | null | undefined} packed */
function unpack(packed) {
  if (!packed) throw new Error('This run has no such thing.');
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).text();
}

/**
 * The answer at a path, kept fresh: asked for again when the pulse changes, and after `every` milliseconds.
 * @param {string | undefined} path
 * @returns {{ data?: any, error?: string }}
 */
export function useAnswer(path, every = Infinity) {
  const [answer, setAnswer] = useState(/** @type {{ path?: string, data?: any, error?: string }} */ ({}));
  const pulse = useRef('');
  pulse.current = useContext(Pulse);

  useEffect(() => {
    let wanted = true;
    /** @param {string} path */
    async function follow(path) {
      let shown = '';
      do {
        const [asked, beat] = [performance.now(), pulse.current];
        try {
          const text = await ask(path);
          if (wanted && text !== shown) setAnswer({ path, data: JSON.parse(text) });
          shown = text;
        } catch (error) {
          const { message } = /** @type {Error} */ (error);
          if (wanted) setAnswer((old) => ({ ...(old.path === path && old), path, error: message }));
          shown = '';
        }
        // An answer that was slow is asked for less often, to leave the processor to the run.
        await pause(Math.min(2 * (performance.now() - asked), LONGEST_REST));
        while (live && wanted && beat === pulse.current && performance.now() < asked + every) await pause(50);
      } while (live && wanted);
    }
    if (path) follow(path);
    return () => {
      wanted = false;
    };
  }, [path, every]);

  return answer.path === path ? answer : {};
}
