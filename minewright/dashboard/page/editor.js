// A skill's code, which can be edited, checked, and saved as its next version.

import { connection } from 'page/connection.js';
import { Control, Outcome, useControl } from 'page/controls.js';
import { Code, html, link } from 'page/parts.js';
import { useState } from 'preact/hooks';

/** @import { Edition } from 'page/answers' */

/** @type {Map<string, string>} by skill. A draft outlives a look at another view. */
const drafts = new Map();

addEventListener('beforeunload', (event) => drafts.size && event.preventDefault());

/** @param {{ name: string, edition: Edition }} props */
export function Editable({ name, edition }) {
  const sender = useControl();
  const [code, setCode] = useState(drafts.get(name));

  /** @param {string | undefined} draft */
  function edit(draft) {
    if (draft === undefined || draft === edition.code) drafts.delete(name);
    else drafts.set(name, draft);
    setCode(draft);
  }

  /** @param {string | undefined} draft */
  function retype(draft) {
    edit(draft);
    if (!sender.isBusy) sender.clear();
  }

  async function save() {
    if (!(await sender.send(`skills/${name}/save`, { code }))) return;
    edit(undefined);
    location.hash = link('skills', name);
  }

  const check = html`<${Control} act=${() => sender.send(`skills/${name}/check`, { code: code ?? edition.code })}>Check<//>`;
  if (code === undefined)
    return html`
      <${Code} code=${edition.code} />
      ${connection.isUp && html`<div class="tools"><${Control} act=${() => retype(edition.code)}>Edit<//>${check}</div>`}
      <${Outcome} of=${sender} />`;
  return html`
    <textarea class="editor" aria-label="Code of ${name}" spellcheck=${false} wrap="off" value=${code} readonly=${sender.isBusy}
      rows=${Math.min(30, Math.max(8, code.split('\n').length + 1))}
      onInput=${(/** @type {{ currentTarget: HTMLTextAreaElement }} */ event) => retype(event.currentTarget.value)}></textarea>
    <div class="tools">
      <${Control} act=${save}>Save<//>${check}
      <button type="button" class="control" onClick=${() => retype(undefined)}>Discard</button>
      <span class="note">${connection.isUp ? 'The bot uses what is saved from its next step on. Earlier versions are kept.' : 'This can be saved when the dashboard is back.'}</span>
    </div>
    <${Outcome} of=${sender} />`;
}
