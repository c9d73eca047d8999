// The library: search, and each skill with its code, versions, record and calls.

import { CallGraph, edgesAround } from 'page/calls.js';
import { Awaited, Card, Code, Empty, Figure, highlighted, html, link, Rows, Search } from 'page/parts.js';
import { live, useAnswer } from 'page/source.js';
import { counted, figure, matches, spaced } from 'page/words.js';
import { useEffect, useMemo, useState } from 'preact/hooks';

/** @import { Catalogue, Dossier, Edition, Listing } from 'page/answers' */

/** People and other runs change a library too, and the journal does not tell of that. */
const REREAD_MILLISECONDS = 2000;
const TYPING_MILLISECONDS = 200;

/** @param {{ path: string[] }} props */
export function Skills({ path: [name, version] }) {
  /** @type {{ data?: Catalogue, error?: string }} */
  const { data: library, error } = useAnswer('skills', REREAD_MILLISECONDS);
  const [query, setQuery] = useState('');
  const { found, note } = useSearch(library?.skills ?? [], query.trim());
  if (!library) return html`<${Awaited} error=${error} />`;
  /** @param {Listing} skill */
  const row = (skill) => html`
    <li key=${skill.name}>
      <a class="row plain" href=${link('skills', skill.name)} aria-current=${skill.name === name}>
        <span class="title name">${skill.name}</span>
        ${skill.forwards_to ? html`<span class="note name">→ ${skill.forwards_to}</span>` : html`<${Record} ...${skill} />`}
        <span class="under">${skill.description}</span>
      </a>
    </li>`;
  return html`
    <${Card} name="list ${name ? 'behind' : ''}" title="Skills" note=${note}>
      <${Search} label=${live ? 'Search by meaning' : 'Search names and descriptions'} value=${query} set=${setQuery} />
      ${found.length === 0 && html`<${Empty} title=${query ? 'No skill matches' : 'No skills yet'}>${!query && 'Code is kept here once the game has shown that it works.'}<//>`}
      <${Rows} key=${query} items=${found} row=${row} chosen=${query ? -1 : found.findIndex((skill) => skill.name === name)} />
    <//>
    <div class="detail" key=${name}>
      ${name ? html`<${Skill} name=${name} number=${Number(version)} skills=${library.skills} />` : html`<${Overview} ...${library} />`}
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
    live && query && query === settled ? path : undefined,
    2 * REREAD_MILLISECONDS,
  );
  if (!query) return { found: skills, note: figure(skills.length) };
  const named = new Map(skills.map((skill) => [skill.name, skill]));
  const literal = skills.filter((skill) => matches(query, skill.name, skill.description));
  const found = nearest?.flatMap((name) => named.get(name) ?? []) ?? literal;
  if (!live) return { found, note: figure(found.length) };
  return { found, note: error ?? (nearest ? 'Best match first' : 'Searching by meaning…') };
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
  const [worked, failed] = /** @type {const} */ (['successes', 'failures']).map((field) =>
    skills.reduce((sum, skill) => sum + skill[field], 0),
  );
  const merged = skills.filter((skill) => skill.forwards_to).length;
  const busiest = skills
    .filter((skill) => skill.successes && !skill.forwards_to)
    .sort((a, b) => b.successes - a.successes);
  return html`
    <dl class="figures">
      <${Figure} label="Skills" value=${figure(skills.length - merged)}>with code of their own<//>
      <${Figure} label="Merged" value=${figure(merged)}>into general skills<//>
      <${Figure} label="Revised" value=${figure(skills.filter((skill) => skill.version > 1).length)}>past version 1<//>
      <${Figure} label="Worked" value=${worked + failed ? `${Math.round((100 * worked) / (worked + failed))}%` : '–'}>of ${counted(worked + failed, 'run')}<//>
    </dl>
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

/** @param {{ name: string, number: number, skills: Listing[] }} props */
function Skill({ name, number, skills }) {
  /** @type {{ data?: Dossier, error?: string }} */
  const { data, error } = useAnswer(`skills/${name}`, REREAD_MILLISECONDS);
  const edges = useMemo(() => edgesAround(skills, name), [skills, name]);
  const back = html`<a class="back" href=${link('skills')}>← All skills</a>`;
  if (!data) return html`${back}<${Awaited} error=${error} />`;
  const { skill, editions } = data;
  const general = skills.find((listed) => listed.name === name)?.forwards_to;
  const numbered = new Map(editions.map((edition) => [edition.version.number, edition]));
  const shown = /** @type {Edition} */ (numbered.get(number) ?? numbered.get(skill.current));
  return html`
    ${back}
    <section class="card">
      <h1 class="name">${skill.name}</h1>
      <p class="description">${skill.description}</p>
      ${skill.needs.length > 0 && html`<p class="note">Needs ${skill.needs.map((group) => group.map(spaced).join(' or ')).join('; ')}</p>`}
      ${shown.version.number !== skill.current && html`<p class="notice">This is version ${shown.version.number}. Version ${skill.current} is in use.</p>`}
      <${Code} code=${shown.code} />
      ${general && shown.version.number === skill.current && html`<p class="note">It was merged into <a class="name" href=${link('skills', general)}>${general}</a>, which does the work.</p>`}
    </section>
    ${
      shown.diff.length > 0 &&
      html`<${Card} title="Changes" note="From version ${shown.version.replaced} to ${shown.version.number}">
        <${Diff} lines=${shown.diff} />
      <//>`
    }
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
                    ${version.number === skill.current && html`<span class="tag">in use</span>`}
                  </td>
                  <td>${version.how}</td>
                  <td>${author}</td>
                  <td><${Record} ...${version} /></td>
                  <td>${version.passed_on.join(', ') || '–'}</td>
                  <td>${origin ? html`<a href=${link('history', ...origin)}>this attempt</a>` : 'outside this run'}</td>
                </tr>`,
            )}
          </tbody>
        </table>
      </div>
    <//>
    <${Card} title="Call graph">
      ${edges.length ? html`<${CallGraph} edges=${edges} chosen=${name} />` : html`<p class="note">It calls no other skill, and none calls it.</p>`}
    <//>`;
}

/** @param {{ lines: string[] }} props */
const Diff = ({ lines }) => html`
  <pre class="code diff" tabindex="0">
    ${lines.slice(1).map((line) => {
      const tag = { '+': 'ins', '-': 'del' }[line[0]] ?? 'div';
      return html`<${tag} dangerouslySetInnerHTML=${highlighted(line[0] === '@' ? '⋯' : line.slice(1))} />`;
    })}
  </pre>`;
