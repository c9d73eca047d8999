// A box of blocks, as far as the bot may know them.

const { Vec3 } = require('vec3');
const { isBuilt } = require('./places');
const { findEntities, isMob } = require('./search');
const { survey } = require('./sight');

/** @type {(block: import('prismarine-block').Block) => string} as a command spells it */
function written(block) {
  const properties = Object.entries(block.getProperties()).map((pair) => pair.join('='));
  return properties.length ? `${block.name}[${properties.sort()}]` : block.name;
}

/** @type {(bot: Bot, box: [number, number, number][]) => object} as Land in land.py */
function landIn(bot, box) {
  const [low, high] = box.map((corner) => new Vec3(...corner));
  const seen = survey(bot);
  const palette = [''];
  /** @type {Map<number, number>} */
  const places = new Map();

  function place(/** @type {Vec3} */ cell) {
    if (!bot.world.getColumnAt(cell) || !(seen(cell.x, cell.y, cell.z) || isBuilt(bot, cell))) return 0;
    const id = bot.world.getBlockStateId(cell);
    if (!places.has(id)) {
      const block = bot.blockAt(cell);
      places.set(id, block ? palette.push(written(block)) - 1 : 0);
    }
    return places.get(id);
  }

  const cells = [];
  for (let x = low.x; x <= high.x; x++)
    for (let y = low.y; y <= high.y; y++)
      for (let z = low.z; z <= high.z; z++) cells.push(place(new Vec3(x, y, z)));
  const isInside = (/** @type {Vec3} */ cell) => cell.max(low).min(high).equals(cell);
  const mobs = findEntities(bot, 128)
    .filter((mob) => isMob(mob) && isInside(mob.position.floored()))
    .map(({ name, position }) => ({ name, position }));
  return { box, palette, cells, mobs };
}

module.exports = { landIn, written };
