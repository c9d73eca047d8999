const { aimFor } = require('../chests');
const { have } = require('../inventory');
const { chestsToFill, visitChests } = require('../stores');

/** @type {(task: import('../task').Task, items: import('../chests').Items) => Promise<void>} */
async function store(task, items) {
  const aim = aimFor(task, items, -1);
  const unmet = () => aim.filter(([item, count]) => have(task, item) > count);
  await visitChests(task, () => chestsToFill(task), unmet);
  const left = unmet().map(([item]) => item);
  if (left.length) throw new Error(`${left.join(', ')} did not all go in; place another chest if it is full`);
}

module.exports = { store, seconds: () => 1200 };
