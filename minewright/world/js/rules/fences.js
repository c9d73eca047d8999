// Fences, panes and bars reach out to their own kind and to whole faces.

const { blockOf, blocksNamed, propertiesOf, withProperties } = require('../blocks/blocks');
const { COMPASS } = require('../blocks/directions');
const { reactTo } = require('../blocks/reactions');
const { covers } = require('../blocks/support');

const FAMILIES = [/_fence$/, /glass_pane$|^iron_bars$/];

/** @param {import('../world').World} world */
module.exports = (world) => {
  for (const family of FAMILIES) {
    /** @type {import('../blocks/reactions').Reaction} */
    const connect = (position, state) => {
      const arms = Object.entries(COMPASS).map(([facing, side]) => {
        const other = world.getBlock(position.plus(side));
        const { name } = blockOf(other);
        const gate =
          family.test(name.replace(/_gate$/, '')) &&
          name.endsWith('_gate') &&
          COMPASS[propertiesOf(other).facing].dot(side) === 0;
        return [facing, gate || family.test(name) || covers(other, side.scaled(-1))];
      });
      world.setBlock(position, withProperties(state, Object.fromEntries(arms)));
    };
    reactTo(blocksNamed(family), { placed: connect, neighbour: connect });
  }
};
