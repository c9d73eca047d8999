const { aimFor } = require('../chests');
const { hasRoomFor, have } = require('../inventory');
const { chestsToSearch, visitChests } = require('../stores');

/** @type {(task: import('../task').Task, items: import('../chests').Items) => Promise<void>} */
async function take(task, items) {
  const aim = aimFor(task, items, 1);
  const unmet = () => aim.filter(([item, count]) => have(task, item) < count && hasRoomFor(task.bot, item));
  const wanted = () => unmet().map(([item]) => item);
  await visitChests(task, () => chestsToSearch(task, wanted()), unmet);
  for (const [item, count] of aim) {
    const short = count === Infinity ? Number(!have(task, item)) : count - have(task, item);
    if (short <= 0) continue;
    throw new Error(
      hasRoomFor(task.bot, item)
        ? `the chest is ${short} ${item} short`
        : `the inventory has no room for ${item}`,
    );
  }
}

module.exports = { take, seconds: () => 1200 };
