// Each action that takes time is the file of its name. It exports the function, and `seconds`: its deadline
// in game time, given the same arguments.

const { requireUnbanned } = require('../bans');
const { holdings } = require('../inventory');
const { Lack } = require('../lack');
const { digOutIfWalledIn, leaveFromUnder, leaveHomestead } = require('../leave');
const { standStill } = require('../task');
const { vocabulary } = require('./arguments');

const TOOL = /_(pickaxe|axe|shovel|hoe|sword)$|^(shears|fishing_rod)$/;
/**
 * The bot may not dig or build in a homestead, so these first get it to where they can work.
 * @type {Record<string, (task: import('../task').Task, ...args: unknown[]) => unknown>}
 */
const FIRST = {
  ...{ digDown: leaveHomestead, tunnel: leaveHomestead, clearGround: leaveHomestead },
  ...{ goUp: leaveFromUnder, explore: leaveFromUnder },
  ...{ goTo: digOutIfWalledIn, mine: digOutIfWalledIn, attack: digOutIfWalledIn },
  place: (task, _item, position) => position ?? leaveHomestead(task),
};

/** @type {(task: import('../task').Task, name: string, args: unknown[], action?: Record<string, Function>) => Promise<unknown>} */
async function perform(task, name, args, action = require(`./${name}`)) {
  task.signal.throwIfAborted();
  requireUnbanned(name, args[0]);
  const seconds = Math.min(Math.ceil(action.seconds(task, ...args)), 3600);
  const deadline = new AbortController();
  const giveUp = () =>
    deadline.abort(new Error(`gave up after ${seconds} game seconds; try from another place`));
  const timer = setTimeout(giveUp, seconds * 1000);
  const before = holdings(task.bot);
  try {
    const timed = { ...task, signal: AbortSignal.any([task.signal, deadline.signal]) };
    if (name in FIRST) await FIRST[name](timed, ...args);
    return await action[name](timed, ...args);
  } catch (error) {
    const after = holdings(task.bot);
    const broken = Object.keys(before).find((item) => TOOL.test(item) && !after[item]);
    if (!broken || task.signal.aborted || /^(store|drop)$/.test(name)) throw error;
    throw new Lack(`the ${broken} broke: ${/** @type {Error} */ (error).message}`);
  } finally {
    clearTimeout(timer);
    standStill(task.bot);
  }
}

module.exports = { perform, vocabulary };
