// What every action works with, and the ways it waits. Each wait ends at once when the task's signal aborts.

const { real } = require('./clock');
const { serverSeconds } = require('./link');
const { swimming } = require('./terrain');

/**
 * @typedef {import('mineflayer').Bot} Bot
 *
 * @typedef {object} Player the bot, and what it remembers for as long as it is connected
 * @property {Bot} bot
 * @property {string} version
 * @property {'all' | 'visible'} perception
 * @property {number} deaths
 * @property {Set<string>} placed the cells that the bot filled, sowed or tilled
 * @property {Set<string>} visited the chunks that `explore` has been to
 * @property {Map<string, number>} unreachable cells to leave alone, each until a time
 *
 * @typedef {object} Orders
 * @property {AbortSignal} signal
 * @property {Record<string, number>} keep
 * @property {Record<string, number>} spend
 * @property {{ from?: import('vec3').Vec3 }} call the same object each time that a reflex has one call of an
 *   action start again, with where the bot was when it was made
 *
 * @typedef {Player & Orders} Task
 */

// In real time, because a slow network or a busy server does not speed up with the game.
const SERVER_PATIENCE_MS = 4000;
const TICKS_PER_SECOND = 20;

/**
 * Calls `step` on each physics tick until it returns true. Several ticks can pass with no promise settling
 * between them, so whatever steers the bot must happen inside `step`.
 * @param {Task} task
 * @param {(tick: number) => boolean} step
 * @returns {Promise<void>}
 */
function eachTick({ bot, signal }, step) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    let tick = 0;
    const finish = () => {
      bot.off('physicsTick', onTick);
      signal.removeEventListener('abort', finish);
      signal.aborted ? reject(signal.reason) : resolve();
    };
    const onTick = () => {
      try {
        if (step(++tick)) finish();
      } catch (error) {
        // Thrown into mineflayer's loop, it would end the process.
        reject(error);
        finish();
      }
    };
    bot.on('physicsTick', onTick);
    signal.addEventListener('abort', finish);
  });
}

/** @type {(task: Task, count: number) => Promise<void>} */
const ticks = (task, count) => eachTick(task, (tick) => tick >= count);

/** @type {(task: Task, isOver: () => unknown, milliseconds: number) => Promise<void>} in real time */
async function atMost(task, isOver, milliseconds) {
  const deadline = real.now() + milliseconds;
  if (!isOver()) await eachTick(task, () => Boolean(isOver()) || real.now() > deadline);
  task.signal.throwIfAborted();
}

/**
 * A server that has fallen behind has not refused, so a wait goes on until its clock shows that second.
 * @type {(task: Task, happened: () => unknown, second: number) => Promise<void>}
 */
const catchUp = (task, happened, second) =>
  atMost(task, () => happened() || serverSeconds() >= second, SERVER_PATIENCE_MS);

/**
 * Waits for the server's answer to something, and says whether it came.
 * @param {Task} task
 * @param {() => unknown} happened
 */
async function confirmed(task, happened, patience = SERVER_PATIENCE_MS) {
  await atMost(task, happened, patience);
  await catchUp(task, happened, serverSeconds() + 1);
  return Boolean(happened());
}

/**
 * Waits for something that takes the game up to so many ticks, such as a fall.
 * @param {Task} task
 * @param {number} count
 * @param {() => unknown} happened
 */
async function within(task, count, happened) {
  // One more, as the server's present second may be all but over.
  const due = serverSeconds() + Math.ceil(count / TICKS_PER_SECOND) + 1;
  await eachTick(task, (tick) => Boolean(happened()) || tick > count);
  await catchUp(task, happened, due);
}

/**
 * Waits for one of mineflayer's calls, which cannot be cancelled and may wait 20 s for an answer.
 * @param {Task} task
 * @param {Promise<unknown>} call
 */
async function answered(task, call) {
  let settled = false;
  const settle = () => {
    settled = true;
  };
  call.then(settle, settle);
  if (!(await confirmed(task, () => settled))) throw new Error('the server did not answer; try again');
  await call;
}

/**
 * Does the work, but drops it as soon as there is cause to. Says whether it was finished.
 * @param {Task} task
 * @param {() => unknown} cause asked five times a second
 * @param {(task: Task) => Promise<unknown>} work
 */
async function unless(task, cause, work) {
  if (cause()) return false;
  const control = new AbortController();
  const lookout = setInterval(() => cause() && control.abort(), 200);
  try {
    await work({ ...task, signal: AbortSignal.any([task.signal, control.signal]) });
    return true;
  } catch (error) {
    if (task.signal.aborted || !control.signal.aborted) throw error;
    return false;
  } finally {
    clearInterval(lookout);
  }
}

/** In water it treads water, or it would drown while the model thinks. */
function standStill(/** @type {Bot} */ bot) {
  bot.clearControlStates();
  bot.setControlState('jump', swimming(bot));
  if (bot.currentWindow) bot.closeWindow(bot.currentWindow);
}

module.exports = { eachTick, ticks, confirmed, within, answered, unless, standStill };
