// The library: search, and each skill with its code, versions, record and calls.

import { CallGraph, edgesAround, edgesFrom } from 'page/calls.js';
import { Changes } from 'page/changes.js';
import { connection } from 'page/connection.js';
import { Control, Outcome, useControl } from 'page/controls.js';
import { Editable } from 'page/editor.js';
import { Awaited, Card, Empty, Figure, html, link, Rows, Search, searched } from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { counted, figure, matches, spaced } from 'page/words.js';
import { useEffect, useMemo, useState } from 'preact/hooks';

/** @import { Catalogue, Dossier, Edition, Listing, Progress } from 'page/answers' */

/** People and other runs change a library too, and the journal does not tell of that. */
const REREAD_MILLISECONDS = 2000;
const TYPING_MILLISECONDS = 200;

/** @param {{ path: string[] }} props */
export function Skills({ path: [name, version, other] }) {
  /** @type {{ data?: Catalogue, error?: string }} */
  const { data: library, error } = useAnswer('skills', REREAD_MILLISECONDS);
  const query = searched();
  const { found, note } = useSearch(library?.skills ?? [], query.trim());
  if (!library) return html`<${Awaited} error=${error} />`;
  /** @param {Listing} skill */
  const row = (skill) => html`
    <li key=${skill.name}>
      <a class="row plain" href=${link('skills', skill.name)} aria-current=${skill.name === name}>
        <span class="title name">${skill.name}</span>
        ${skill.forwards_to && !skill.failures ? html`<span class="note name">→ ${skill.forwards_to}</span>` : html`<${Record} ...${skill} />`}
        <span class="under">${skill.description}</span>
      </a>
    </li>`;
  return html`
    <${Card} name="list ${name ? 'behind' : ''}" title="Skills" note=${note}>
      <${Search} label=${connection.isUp ? 'Search by meaning' : 'Search names and descriptions'} />
      ${found.length === 0 && html`<${Empty} title=${query ? 'No skill matches' : 'No skills yet'}>${!query && 'Code is kept here once the game has shown that it works.'}<//>`}
      <${Rows} key=${query} items=${found} row=${row} idOf=${(/** @type {Listing} */ skill) => skill.name} chosen=${found.findIndex((skill) => skill.name === name)} />
    <//>
    <div class="detail" key=${name}>
      ${name ? html`<${Skill} name=${name} number=${Number(version)} other=${Number(other)} skills=${library.skills} />` : html`<${Overview} ...${library} />`}
    </div>`;
}

/** Matches of the text show until the library's own ranking comes. @param {Listing[]} skills @param {string} query */
function useSearch(skills, query) {
  const [settled, settle] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => settle(query), TYPING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [query]);
  const path = `search?${new URLSearchParams({ text: query })}`;
  /** @type {{ data?: string[], error?: string }} */
  const { data: nearest, error } = useAnswer(
    connection.isUp && query && query === settled ? path : undefined,
    2 * REREAD_MILLISECONDS,
  );
  if (!query) return { found: skills, note: figure(skills.length) };
  const named = new Map(skills.map((skill) => [skill.name, skill]));
  const byName = skills.filter(({ name }) => matches(query, name));
  const literal = [
    ...new Set([...byName, ...skills.filter((it) => matches(query, it.name, it.description))]),
  ];
  const found = nearest?.flatMap((name) => named.get(name) ?? []) ?? literal;
  if (!connection.isUp) return { found, note: figure(found.length) };
  return {
    found,
    note: error ?? (nearest ? found.length > 0 && 'Best match first' : 'Searching by meaning…'),
  };
}

/** @param {{ successes: number, failures: number }} props */
const Record = ({ successes, failures }) => html`
  <span class="record" title="Worked ${successes}, failed ${failures}">
    ${successes + failures ? `${successes}/${successes + failures}` : 'untried'}
    <span class="share ${failures ? 'of-failures' : ''}"><i style=${{ width: `${(100 * successes) / (successes + failures || 1)}%` }}></i></span>
  </span>`;

/** @param {Catalogue} props */
function Overview({ skills, damaged }) {
  const edges = useMemo(() => edgesAround(skills), [skills]);
  /** @type {{ data?: Progress }} */
  const { data: progress } = useAnswer('progress');
  const [successes, forwarded, failed] = /** @type {const} */ (['successes', 'forwarded', 'failures']).map(
    (field) => skills.reduce((sum, skill) => sum + skill[field], 0),
  );
  const worked = successes - forwarded;
  const merged = skills.filter((skill) => skill.forwards_to).length;
  const busiest = skills
    .filter((skill) => skill.successes && !skill.forwards_to)
    .sort((a, b) => b.successes - a.successes);
  return html`
    <dl class="figures">
      <${Figure} label="Skills" value=${figure(skills.length - merged)}>with code of their own<//>
      <${Figure} label="Merged" value=${figure(merged)}>into general skills<//>
      <${Figure} label="Revised" value=${figure(skills.filter((skill) => skill.version > 1).length)}>past version 1<//>
      <${Figure} label="Worked" value=${worked + failed ? `${Math.floor((100 * worked) / (worked + failed))}%` : '–'}>of ${counted(worked + failed, 'run')}, in all versions<//>
    </dl>
    ${progress?.failed_drafts ? html`<p class="note drafts">That is of stored code. New code also failed ${counted(progress.failed_drafts, 'time')} in this run, and was not kept: see <a href=${link('history')}>History</a>.</p>` : null}
    ${damaged.length > 0 && html`<${Card} title="Could not be read">${damaged.map((why) => html`<p class="fault">${why}</p>`)}<//>`}
    <${Card} title="Call graph" note="An arrow points to the skill that is called">
      ${edges.length ? html`<${CallGraph} edges=${edges} />` : html`<${Empty} title="No skill calls another yet" />`}
    <//>
    ${
      busiest.length > 0 &&
      html`<${Card} title="Most used" note="Times that it worked">
        <ul class="bars">
          ${busiest.slice(0, 10).map(
            ({ name, successes }) => html`
              <li>
                <a class="name" href=${link('skills', name)}>${name}</a>
                <span><i style=${{ width: `${(100 * successes) / busiest[0].successes}%` }}></i></span>
                <b>${figure(successes)}</b>
              </li>`,
          )}
        </ul>
      <//>`
    }`;
}

/** @param {{ name: string, number: number, other: number, skills: Listing[] }} props */
function Skill({ name, number, other, skills }) {
  /** @type {{ data?: Dossier, error?: string }} */
  const { data, error } = useAnswer(`skills/${name}`, REREAD_MILLISECONDS);
  const today = useMemo(() => edgesAround(skills, name), [skills, name]);
  const rolling = useControl();
  const back = html`<a class="back" href=${link('skills')}>← All skills</a>`;
  if (!data) return html`${back}<${Awaited} error=${error} />`;
  const { skill, editions } = data;
  const general = skills.find((listed) => listed.name === name)?.forwards_to;
  const numbered = new Map(editions.map((edition) => [edition.version.number, edition]));
  const shown = /** @type {Edition} */ (numbered.get(number) ?? numbered.get(skill.current));
  const isInUse = shown.version.number === skill.current;
  const called = shown.version.calls.filter((callee) => skills.some((it) => it.name === callee));
  const edges = isInUse ? today : edgesFrom(name, called);
  return html`
    ${back}
    <section class="card">
      <h1 class="name">${skill.name}</h1>
      <p class="description">${skill.description}</p>
      ${skill.needs.length > 0 && html`<p class="note">Needs ${skill.needs.map((group) => group.map(spaced).join(' or ')).join('; ')}</p>`}
      ${number > 0 && !numbered.has(number) && html`<p class="notice">There is no version ${number}. This is version ${skill.current}.</p>`}
      ${!isInUse && html`<p class="notice">This is version ${shown.version.number}. Version ${skill.current} is in use.</p>`}
      <${Editable} name=${name} edition=${shown} />
      ${general && isInUse && html`<p class="note">It was merged into <a class="name" href=${link('skills', general)}>${general}</a>, which does the work.</p>`}
    </section>
    ${editions.length > 1 && html`<${Changes} name=${name} editions=${editions} shown=${shown} other=${other} />`}
    <${Card} title="Versions">
      <div class="wide">
        <table>
          <thead><tr><th>Version</th><th>How</th><th>Author</th><th>Worked</th><th>Passed on</th><th>Came from</th></tr></thead>
          <tbody>
            ${editions.toReversed().map(
              ({ version, author, origin }) => html`
                <tr aria-current=${version === shown.version}>
                  <td>
                    <a href=${link('skills', name, version.number)}>v${version.number}</a>
                    ${
                      version.number === skill.current
                        ? html`<span class="tag">in use</span>`
                        : html`<${Control} label="Put version ${version.number} in use"
                            act=${() => rolling.send(`skills/${name}/rollback`, { version: version.number })}>Use<//>`
                    }
                  </td>
                  <td>${version.how}</td>
                  <td>${author}</td>
                  <td><${Record} ...${version} /></td>
                  <td>${version.passed_on.join(', ') || '–'}</td>
                  <td>${origin ? html`<a href=${link('history', ...origin)}>this attempt</a>` : version.how === 'edited' ? 'an edit' : 'outside this run'}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
      <${Outcome} of=${rolling} />
    <//>
    <${Card} title="Call graph" note=${!isInUse && `What version ${shown.version.number} calls`}>
      ${edges.length ? html`<${CallGraph} edges=${edges} chosen=${name} />` : html`<p class="note">It calls no other skill${isInUse && ', and none calls it'}.</p>`}
    <//>`;
}
