// What the bot is doing, and how it fares.

import { Surroundings } from 'page/map.js';
import {
  Awaited,
  Card,
  Change,
  Code,
  Empty,
  Figure,
  GoalRow,
  html,
  link,
  Mark,
  Swatch,
  Tree,
} from 'page/parts.js';
import { useAnswer } from 'page/source.js';
import { cost, counted, duration, figure, spaced, tokens, where } from 'page/words.js';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** @import { Branch, Catalogue, Dossier, Listing, Moment, Now, Observation, Story } from 'page/answers' */

const NIGHT = { from: 13_000, to: 23_000 };

/** @param {{ now: Now }} props */
export function NowView({ now }) {
  const goal = now.goals.at(-1);
  /** @type {{ data?: Story, error?: string }} */
  const { data: story, error } = useAnswer(goal && `goals/${goal.id}`);
  /** @type {{ data?: Catalogue }} */
  const { data: library } = useAnswer('skills');
  const attempt = story?.moments.findLast((moment) => moment.kind === 'attempt');
  const seen = now.observation;
  const earlier = now.goals.slice(0, -1).reverse();
  return html`
    <${Figures} now=${now} skills=${library?.skills} />
    <div class="column">
      <${Card} name="goal" title=${!goal || goal.state === 'running' ? 'Goal' : 'Last goal'}
        note=${now.thinking ? html`<span class="thinking"><${Mark} state="running" />${now.thinking}</span>` : goal && html`<a href=${link('history', goal.id)}>Why?</a>`}>
        ${!goal && html`<${Empty} title="No goal yet">Its plan will grow here, step by step.<//>`}
        ${goal && html`<h3>${spaced(goal.text)}</h3><p class=${goal.failure ? 'fault' : 'note'}>${goal.failure ?? goal.reason}</p>`}
        ${goal && !story && html`<${Awaited} error=${error} />`}
        ${story?.tree && html`<${Plan} tree=${story.tree} />`}
      <//>
      ${
        earlier.length > 0 &&
        html`<${Card} name="earlier" title="Before that" note=${html`<a href=${link('history')}>All goals</a>`}>
          <ul class="rows">${earlier.map((goal) => html`<${GoalRow} key=${goal.id} goal=${goal} />`)}</ul>
        <//>`
      }
    </div>
    <div class="column">
      <${Card} name="surroundings" title="Surroundings" note=${seen && whereabouts(seen)}>
        <${Surroundings} now=${now} />
      <//>
      ${goal && attempt ? html`<${Running} goal=${goal.id} moment=${attempt} skills=${library?.skills} />` : html`<${Card} name="skill" title="Skill">${(story || !goal) && html`<${Empty} title="No skill is running" />`}<//>`}
    </div>
    <${Held} seen=${seen} />`;
}

/** A long plan scrolls to each step as it starts. @param {{ tree: Branch }} props */
function Plan({ tree }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const followed = useRef(/** @type {Element | null} */ (null));
  useLayoutEffect(() => {
    const step = /** @type {HTMLElement | null} */ (box.current?.querySelector('.step.running'));
    if (box.current && step && step !== followed.current) {
      const below = step.getBoundingClientRect().top - box.current.getBoundingClientRect().top;
      box.current.scrollTop += below - box.current.clientHeight / 2;
    }
    followed.current = step;
  }, [tree]);
  return html`<div class="scroll" tabindex="0" ref=${box}><${Tree} branches=${[tree]} /></div>`;
}

/** @param {Observation} seen */
function whereabouts({ biome, position, time_of_day: time }) {
  const light = time >= NIGHT.from && time < NIGHT.to ? 'night' : 'day';
  return [spaced(biome), light, where(position)].filter(Boolean).join(' · ');
}

/** @param {{ now: Now, skills?: Listing[] }} props */
function Figures({ now, skills }) {
  /** @param {string} label @param {number | undefined} level */
  const gauge = (label, level) => html`
    <${Figure} label=${label} value=${level === undefined ? '–' : Math.ceil(level)}>
      <span class="gauge ${label.toLowerCase()}"><i style=${{ width: `${(level ?? 0) * 5}%` }}></i></span>
    <//>`;
  return html`
    <dl class="figures">
      ${gauge('Health', now.observation?.health)}
      ${gauge('Food', now.observation?.food)}
      <${Figure} label="Goals done" value=${figure(now.done)}>${figure(now.failed)} failed<//>
      <${Figure} label="Different items" value=${figure(now.items)}>ever held<//>
      <${Figure} label="Skills" value=${skills ? figure(skills.filter((skill) => !skill.forwards_to).length) : '–'}>${counted(now.reuses, 'reuse')}<//>
      <${Figure} label="Game time" value=${duration(now.game_seconds)}>${counted(now.deaths, 'death')}<//>
      <${Figure} label="Tokens" value=${tokens(now.usage)}>${counted(now.usage.calls, 'model call')}<//>
      <${Figure} label="Cost" value=${cost(now.usage)}>
        ${now.usage.unpriced_calls ? `${counted(now.usage.unpriced_calls, 'call')} unpriced` : 'US dollars'}
      <//>
    </dl>`;
}

/** @param {{ goal: number, moment: Moment, skills?: Listing[] }} props */
function Running({ goal, moment, skills }) {
  // A name that only forwards says little, so the general skill's code is shown under it.
  const general = moment.reused && skills?.find(({ name }) => name === moment.skill)?.forwards_to;
  /** @type {{ data?: Dossier }} */
  const { data: called } = useAnswer(general ? `skills/${general}` : undefined);
  const body = called?.editions.find(({ version }) => version.number === called.skill.current)?.code;
  return html`
    <${Card} name="skill" title=${moment.state === 'running' ? 'Running skill' : 'Last skill'}
      note=${html`<a href=${link('history', goal, moment.id)}>${moment.reused ? 'Reused' : 'Newly written'}</a>`}>
      <p class="headline">
        <${Mark} state=${moment.state} /><b class="name">${moment.skill}</b>
        <span class="note">to ${spaced(moment.title)}</span>
        ${moment.attempt && html`<${Change} change=${moment.attempt.change} />`}
      </p>
      ${moment.summary && html`<p class="fault">${moment.summary}</p>`}
      <${Code} code=${`${moment.code.trimEnd()}\n\n${body ?? ''}`} />
    <//>`;
}

/** @param {{ seen: Observation | null }} props */
function Held({ seen }) {
  const items = Object.entries(seen?.inventory ?? {}).sort(([a], [b]) => a.localeCompare(b));
  return html`
    <${Card} name="held" title="Inventory" note=${counted(items.length, 'kind')}>
      ${items.length === 0 && html`<${Empty} title="Empty hands" />`}
      <ul class="inventory scroll" tabindex="0">
        ${items.map(
          ([item, count]) => html`
            <li key=${item}>
              <${Swatch} name=${item} /><span>${spaced(item)}</span>
              ${seen?.worn.includes(item) && html`<span class="tag">worn</span>`}<b>${count}</b>
            </li>`,
        )}
      </ul>
    <//>`;
}
