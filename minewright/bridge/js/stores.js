// Which chests `store` and `take` go to.

const { exchange } = require('./chests');
const { have } = require('./inventory');
const { returnTo } = require('./journey');
const { placeAt, remembered } = require('./places');
const { allows } = require('./protection');
const { standing } = require('./stations');
const { RECALL_RANGE } = require('./targets');
const { nameAt } = require('./terrain');

/**
 * @typedef {import('./task').Task} Task
 * @typedef {import('vec3').Vec3} Vec3
 */

/** Each half of a double chest counts. */
const MAX_CHESTS = 12;

/** @type {(task: Task, accept: (chest: import('./places').Place) => unknown) => Vec3[]} nearest first */
const knownChests = ({ bot }, accept) =>
  remembered(bot, (place) => place.kind === 'chest' && accept(place))
    .map(({ position }) => position)
    .filter((cell) => cell.distanceTo(bot.entity.position) < RECALL_RANGE && allows(bot, 'use', cell));

/** @type {(task: Task) => Vec3[]} the nearest, and then its own before any other */
function chestsToFill(task) {
  const nearby = standing(task, 'chest');
  return [...nearby.slice(0, 1), ...knownChests(task, ({ own }) => own), ...nearby];
}

/** @type {(task: Task, items: string[]) => Vec3[]} likeliest first. Somebody may have filled one since it looked */
function chestsToSearch(task, items) {
  const nearby = standing(task, 'chest');
  const stocked = knownChests(task, ({ contents = {} }) => items.some((item) => contents[item]));
  const unopened = nearby.filter((cell) => !placeAt(task.bot, cell)?.contents);
  const atHand = stocked.filter((cell) => nearby.some((other) => other.equals(cell)));
  return [...atHand, ...unopened, ...stocked, ...nearby];
}

/**
 * Goes from chest to chest for as long as there is something to move.
 * @param {Task} task
 * @param {() => Vec3[]} chests best first
 * @param {() => [string, number][]} unmet the items that are still to move, with how many to hold in the end
 */
async function visitChests(task, chests, unmet) {
  const tried = new Set();
  let opened = false;
  let trouble;
  while (unmet().length && tried.size < MAX_CHESTS) {
    const cell = chests().find((chest) => !tried.has(String(chest)));
    if (!cell) break;
    tried.add(String(cell));
    try {
      opened = (await visit(task, cell, unmet)) || opened;
    } catch (error) {
      // A chest that is locked or out of reach says nothing of the next.
      if (task.signal.aborted) throw error;
      trouble ??= error;
    }
  }
  if (!unmet().length || (opened && !trouble)) return;
  if (trouble) throw trouble;
  throw new Error(tried.size ? 'the chest is gone' : "this needs a chest nearby; call place('chest') first");
}

/** @type {(task: Task, cell: Vec3, unmet: () => [string, number][]) => Promise<boolean>} whether it still stands */
async function visit(task, cell, unmet) {
  if (!(await returnTo(task, cell))) throw new Error(`found no way back to the chest at ${cell}`);
  if (nameAt(task.bot, cell) !== 'chest') return false;
  await exchange(task, unmet(), cell);
  // Getting at the chest can take digging, and the rubble reaches the bot a moment later.
  const late = unmet().filter(([item, count]) => have(task, item) > count);
  await exchange(task, late, cell);
  return true;
}

module.exports = { chestsToFill, chestsToSearch, visitChests };
