/** Up to a limit either way, and most often near 0. @param {number} limit */
const spread = (limit) => (Math.random() - Math.random()) * limit;

/** @param {Record<string, number>} weights @param {number} draw from 0 up to 1 */
function weighted(weights, draw = Math.random()) {
  const entries = Object.entries(weights);
  let left = draw * entries.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [name, weight] of entries) {
    left -= weight;
    if (left < 0) return name;
  }
  return entries[0][0];
}

module.exports = { spread, weighted };
