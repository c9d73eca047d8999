// Figures and names as people read them.

/** @import { Position, Tally } from 'page/answers' */

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const dateAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });

/** @param {number} count */
export const figure = (count) => (count < 10_000 ? count.toLocaleString('en') : compact.format(count));

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** @param {string} name */
export const spaced = (name) => name.replaceAll('_', ' ');

/** @param {number} time seconds since 1970 */
export const when = (time) => dateAndTime.format(time * 1000);

/** @param {number} time seconds since 1970 */
export const clock = (time) => timeOfDay.format(time * 1000);

/** @param {Position} position */
export const where = ({ x, y, z }) => [x, y, z].map(Math.floor).join(', ');

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds < 10) return `${+seconds.toFixed(1)} s`;
  if (seconds < 90) return `${Math.round(seconds)} s`;
  if (seconds < 90 * 60) return `${+(seconds / 60).toFixed(1)} min`;
  return `${+(seconds / 3600).toFixed(1)} h`;
}

/** @param {Tally} tally */
export const tokens = (tally) =>
  (tally.estimated ? '≈' : '') + figure(tally.prompt_tokens + tally.completion_tokens);

/** @param {Tally} tally */
export function cost({ cost_usd: dollars, unpriced_calls: unpriced }) {
  if (!dollars) return unpriced ? 'unknown' : '$0';
  return `${unpriced ? '≥' : ''}$${dollars.toFixed(dollars < 0.1 ? 4 : 2)}`;
}

/** Whether the texts hold every word of the query, singular or plural. @param {string} query @param {(string | null)[]} texts */
export function matches(query, ...texts) {
  const all = spaced(texts.join(' ')).toLowerCase();
  const words = spaced(query).toLowerCase().split(/\s+/);
  return words.every((word) => forms(word).some((form) => all.includes(form)));
}

/** @param {string} word */
const forms = (word) => [
  word,
  word.replace(/(?<=\w{2}[^s])s$/, ''),
  word.replace(/(?<=\w(ch|sh|ss|x|o))es$/, ''),
  word.replace(/(?<=\w{2})ies$/, 'y'),
  word.replace(/(?<=\w{3})y$/, 'ies'),
];
