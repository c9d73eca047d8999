// The lie of the land right around the bot.

const { Vec3 } = require('vec3');
const { statesIn } = require('./sections');

const UP = new Vec3(0, 1, 0);
const DOWN = new Vec3(0, -1, 0);
const SIDES = [new Vec3(1, 0, 0), new Vec3(-1, 0, 0), new Vec3(0, 0, 1), new Vec3(0, 0, -1)];
const FACES = [DOWN, ...SIDES, UP];
/** @type {Record<string, Vec3>} */
const COMPASS = {
  north: new Vec3(0, 0, -1),
  south: new Vec3(0, 0, 1),
  west: new Vec3(-1, 0, 0),
  east: new Vec3(1, 0, 0),
};
const LIQUID = /^(water|lava|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/;
const FALLS = /^(sand|red_sand|gravel|suspicious_\w+|\w+_concrete_powder)$/;
const BURNS = /^(lava|fire|soul_fire)$/;
const AIR = /^(\w+_)?air$/;
const DOOR = /^(?!iron)\w+_(door|fence_gate)$/;
const BUILT = /planks|door|glass|bricks|wool|stairs|slab|fence|_wall$|concrete$|bookshelf|farmland/;
/** These have a shape, yet a player stands in their cell. */
const THIN = /^(ladder|lily_pad|\w+_carpet)$/;
/** Nothing that anyone would miss. */
const FREE =
  /^(air|cave_air|grass|\w+_grass|\w*fern|dead_bush|bush|snow|leaf_litter|pink_petals|cornflower|wildflowers|\w+_tulip|dandelion|poppy|allium|azure_bluet|blue_orchid|oxeye_daisy|lily_of_the_valley)$/;
const TREE = /_(leaves|log|mushroom_block)$|^(mushroom_stem|bamboo|cactus|cocoa)$/;
/** How far up or down a floor of the Nether still counts as the bot's level. */
const STOREY = 16;

/** @type {(x: number, y: number, z: number) => number} for cells within 1,000 blocks of each other */
const packed = (x, y, z) => ((x & 1023) << 20) | ((z & 1023) << 10) | (y & 1023);

const keyOf = (/** @type {Vec3} */ { x, y, z }) => packed(x, y, z);

/** @type {(bot: Bot, cell: Vec3) => string} */
const nameAt = (bot, cell) => bot.registry.blocksByStateId[bot.world.getBlockStateId(cell)]?.name;

/** @type {(bot: Bot, cell: Vec3) => number} how high layers of snow bear a player: the first does not */
function snowDepth(bot, cell) {
  const { minStateId, maxStateId } = bot.registry.blocksByName.snow;
  const state = bot.world.getBlockStateId(cell);
  return state >= minStateId && state <= maxStateId ? (state - minStateId) / 8 : 0;
}

/** @type {(bot: Bot, cell: Vec3) => boolean} snow is, from the height of a slab */
function isSolid(bot, cell) {
  const block = bot.registry.blocksByStateId[bot.world.getBlockStateId(cell)];
  if (block?.name === 'snow') return snowDepth(bot, cell) >= 0.5;
  return block?.boundingBox === 'block' && !THIN.test(block.name);
}

/** @type {(bot: Bot, cell: Vec3, kinds: RegExp) => boolean} whether digging the cell would let these flow in */
const borders = (bot, cell, kinds) => [UP, ...SIDES].some((face) => kinds.test(nameAt(bot, cell.plus(face))));

/** @type {(bot: Bot, cell: Vec3) => boolean} on any side, or underneath, where it would burn a drop */
const touchesLava = (bot, cell) => FACES.some((face) => nameAt(bot, cell.plus(face)) === 'lava');

/** @type {(bot: Bot, cell: Vec3) => boolean} whether it is a portal, or digging it would put one out */
const isPortalPart = (bot, cell) =>
  nameAt(bot, cell) === 'obsidian'
    ? FACES.some((face) => nameAt(bot, cell.plus(face)) === 'nether_portal')
    : /_portal$/.test(nameAt(bot, cell));

/** @type {(block: import('prismarine-block').Block | null) => boolean} the head of a bed, or the top of a door */
function isSecondHalf(block) {
  const { part, half } = block?.getProperties() ?? {};
  return part === 'head' || half === 'upper';
}

/** @type {(bot: Bot, cell: Vec3) => string} a block's own biome has no name */
const biomeAt = (bot, cell) => bot.registry.biomes[bot.world.getBiome(cell)]?.name ?? '';

/** @param {Vec3} cell */
const centre = (cell) => cell.offset(0.5, 0.5, 0.5);

/** @param {Bot} bot */
const eyes = (bot) => bot.entity.position.offset(0, 1.62, 0);

/** From the eyes to a block's middle: a little under a player's 4.5. */
const REACH = 4.4;

/** @param {Bot} bot */
const swimming = (bot) => Boolean(/** @type {{ isInWater?: boolean }} */ (bot.entity).isInWater);

/** The cell that the bot stands in: above a slab, and over the block that bears it when it is on an edge. */
function feet(/** @type {Bot} */ bot) {
  const { position, onGround } = bot.entity;
  const under = [0, -0.3, 0.3].flatMap((x) =>
    [0, -0.3, 0.3].map((z) => position.offset(x, 0.55, z).floored()),
  );
  return (onGround && under.find((cell) => !isSolid(bot, cell) && isSolid(bot, cell.plus(DOWN)))) || under[0];
}

/** The lowest and highest cells of the world, which depend on its version and dimension. */
function bounds(/** @type {Bot} */ bot) {
  const { minY = 0, height = 256 } = /** @type {{ minY?: number, height?: number }} */ (bot.game);
  return { bottom: minY, top: minY + height - 1 };
}

/** @type {(bot: Bot, x: number, z: number, accept: (block: Bot['registry']['blocksArray'][number]) => boolean) => number} */
function highest(bot, x, z, accept) {
  const { bottom } = bounds(bot);
  const column = /** @type {import('./sections').Column | undefined} */ (
    Object(bot.world).getColumn(x >> 4, z >> 4)
  );
  if (!column) return bottom;
  // Most of a column is sky.
  const filled = column.sections.findLastIndex(
    (section) => section && (statesIn(section)?.some(Boolean) ?? true),
  );
  const cell = new Vec3(x & 15, bottom + filled * 16 + 15, z & 15);
  for (; cell.y > bottom; cell.y--) {
    const state = column.getBlockStateId(cell);
    const block = state ? bot.registry.blocksByStateId[state] : undefined;
    if (block && accept(block)) break;
  }
  return Math.max(cell.y, bottom);
}

/** @type {(bot: Bot, x: number, z: number, ignores?: (name: string) => boolean) => number} the height of the top block, trees apart */
const groundAt = (bot, x, z, ignores) =>
  highest(
    bot,
    x,
    z,
    ({ boundingBox, name }) =>
      boundingBox === 'block' && !TREE.test(name) && !THIN.test(name) && !ignores?.(name),
  );

/** @type {(bot: Bot, cell: Vec3) => boolean} under more rock than an overhang or a house has */
const isDeep = (bot, { x, y, z }) => groundAt(bot, x, z) > y + 8;

/** @type {(bot: Bot, x: number, z: number) => number} the height of what a bird would see there */
const topAt = (bot, x, z) => highest(bot, x, z, ({ name }) => !AIR.test(name));

/**
 * Under the Nether's roof: the top of the floor that is nearest to a height, or that height itself in a wall.
 * @type {(bot: Bot, x: number, y: number, z: number) => number}
 */
function floorAt(bot, x, y, z) {
  const isFilled = (/** @type {number} */ height) => {
    const cell = new Vec3(x, height, z);
    return isSolid(bot, cell) || nameAt(bot, cell) === 'lava';
  };
  if (isFilled(y)) {
    for (let off = 1; off <= STOREY; off++) {
      if (!isFilled(y + off)) return y + off - 1;
      if (!isFilled(y - off) && y - off > 0) return floorAt(bot, x, y - off, z);
    }
    return y;
  }
  let floor = y;
  while (floor > 0 && !isFilled(floor)) floor--;
  return floor;
}

/** @type {(bot: Bot, cell: Vec3) => Vec3 | undefined} the nearest block that hides the cell, if it is hidden */
function obstacle(bot, cell) {
  const from = eyes(bot);
  const points = [centre(cell), ...FACES.map((face) => centre(cell).plus(face.scaled(0.45)))];
  const hits = points.map((point) => {
    const hit = bot.world.raycast(from, point.minus(from).normalize(), point.distanceTo(from));
    const block = /** @type {import('prismarine-block').Block | null} */ (/** @type {unknown} */ (hit));
    return block && !block.position.equals(cell) ? block.position : undefined;
  });
  return hits.every(Boolean) ? hits[0] : undefined;
}

module.exports = {
  REACH,
  ...{ UP, DOWN, SIDES, FACES, COMPASS, LIQUID, FALLS, BURNS, AIR, DOOR, BUILT, THIN, FREE },
  ...{ keyOf, packed, isSecondHalf, biomeAt, snowDepth, topAt, floorAt, isDeep, isPortalPart },
  ...{ nameAt, isSolid, borders, touchesLava, centre, eyes, swimming, feet, bounds, groundAt, obstacle },
};
