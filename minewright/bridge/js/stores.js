// Which chests `store` and `take` go to.

const { exchange } = require('./chests');
const { have } = require('./inventory');
const { returnTo } = require('./journey');
const { remembered } = require('./places');
const { standing } = require('./stations');
const { RECALL_RANGE } = require('./targets');
const { nameAt } = require('./terrain');

/**
 * @typedef {import('./task').Task} Task
 * @typedef {import('vec3').Vec3} Vec3
 */

const MAX_CHESTS = 4;

/** @type {(task: Task, items?: string[]) => Vec3[]} nearest first; only those with one of the items, if any are named */
function ownChests({ bot }, items) {
  return remembered(bot, ({ kind, own }) => kind === 'chest' && own)
    .filter(({ contents = {} }) => !items || items.some((item) => contents[item]))
    .map(({ position }) => position)
    .filter((cell) => cell.distanceTo(bot.entity.position) < RECALL_RANGE);
}

/** @type {(task: Task) => Vec3[]} */
const nearestChest = (task) => standing(task, 'chest').slice(0, 1);

/**
 * Goes from chest to chest for as long as there is something to move.
 * @param {Task} task
 * @param {() => Vec3[]} chests best first
 * @param {() => [string, number][]} unmet the items that are still to move, with how many to hold in the end
 */
async function visitChests(task, chests, unmet) {
  const tried = new Set();
  let opened = false;
  while (unmet().length && tried.size < MAX_CHESTS) {
    const cell = chests().find((chest) => !tried.has(String(chest)));
    if (!cell) break;
    tried.add(String(cell));
    if (!(await returnTo(task, cell))) throw new Error(`found no way back to the chest at ${cell}`);
    if (nameAt(task.bot, cell) !== 'chest') continue;
    await exchange(task, unmet(), cell);
    // Getting at the chest can take digging, and the rubble reaches the bot a moment later.
    const late = unmet().filter(([item, count]) => have(task, item) > count);
    await exchange(task, late, cell);
    opened = true;
  }
  if (opened || !unmet().length) return;
  throw new Error(tried.size ? 'the chest is gone' : "this needs a chest nearby; call place('chest') first");
}

module.exports = { ownChests, nearestChest, visitChests };
