// What every control is made of. None is shown in a report, or once the server has gone.

import { connection, request } from 'page/connection.js';
import { html } from 'page/parts.js';
import { useState } from 'preact/hooks';

/** @import { ComponentChildren as Children } from 'preact' */
/** @typedef {ReturnType<typeof useControl>} Sender */

/** Sends commands, and keeps what came of the last. Each says whether it was carried out. */
export function useControl() {
  const [outcome, setOutcome] = useState({ isBusy: false, answer: '', fault: '' });
  const clear = () => setOutcome({ isBusy: false, answer: '', fault: '' });
  /** @param {string} path @param {object} body */
  async function send(path, body) {
    setOutcome({ isBusy: true, answer: '', fault: '' });
    try {
      setOutcome({ isBusy: false, answer: JSON.parse(await request(path, body)), fault: '' });
      return true;
    } catch (error) {
      setOutcome({ isBusy: false, answer: '', fault: /** @type {Error} */ (error).message });
      return false;
    }
  }
  /** As `minewright say` would. @param {string} text @param {string} [bot] which of a crew, if not all */
  const say = (text, bot) => send('say', { text: bot ? `${bot}, ${text}` : text });
  return { ...outcome, send, say, clear };
}

/** A second press does nothing until the first is answered. @param {{ act: () => unknown, label?: string, isOff?: boolean, children: Children }} props */
export function Control({ act, label, isOff, children }) {
  const [isBusy, setBusy] = useState(false);
  async function press() {
    if (isBusy) return;
    setBusy(true);
    await act();
    setBusy(false);
  }
  return (
    connection.isUp &&
    html`<button type="button" class="control" aria-label=${label} title=${label} disabled=${isOff} aria-disabled=${isBusy}
      onClick=${press}>${children}</button>`
  );
}

/** @param {{ of: Sender, isQuiet?: boolean }} props a quiet one tells only of a refusal */
export const Outcome = ({ of: { answer, fault }, isQuiet }) =>
  fault
    ? html`<p class="fault" role="alert">${fault}</p>`
    : answer && !isQuiet && html`<p class="answer" aria-live="polite">${answer}</p>`;

/** A line to type. It is emptied once it has been taken. @param {{ label: string, button: string, most: number, act: (text: string) => Promise<boolean> }} props */
export function Entry({ label, button, most, act }) {
  const [text, setText] = useState('');
  const [sent, setSent] = useState('');
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (!text.trim() || text === sent) return;
    setSent(text);
    if (await act(text)) setText((typed) => (typed === text ? '' : typed));
    setSent((last) => (last === text ? '' : last));
  }
  return (
    connection.isUp &&
    html`<form class="entry" onSubmit=${submit}>
      <input type="text" autocomplete="off" maxlength=${most} placeholder=${label} aria-label=${label} value=${text}
        onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setText(event.currentTarget.value)} />
      <button class="control" aria-disabled=${Boolean(sent) && text === sent}>${button}</button>
    </form>`
  );
}
