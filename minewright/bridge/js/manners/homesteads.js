// Where people have built, with a margin round it. Routes ask about thousands of cells, so each chunk section is
// read once, and only if its palette holds something built. What it holds is then kept as a box.

const { Vec3 } = require('vec3');
const { matesBlocks } = require('../crew/mates');
const { ROCK, isCrafted } = require('./handiwork');
const { statesIn } = require('../perception/sections');
const { bounds, nameAt } = require('../perception/terrain');

/**
 * @typedef {{ cell: Vec3, buried: boolean }} Sign a block that looks built
 * @typedef {{ low: Vec3, high: Vec3 }} Box
 */

/** Wide enough for a garden, a grove or the middle of a pen. At most the width of a section. */
const MARGIN = 16;
/** Under this much rock there is no garden, and mineshafts would shut the bot out of most of the ground. */
const [COVER, BURIED_MARGIN] = [8, 4];
/** These look built, and are left standing, but lie about in the wild: boulders, fossils, nests, ruins. */
const STRAY = /^(mossy_cobblestone|bone_block|spawner|\w+_egg|suspicious_\w+|wet_sponge|nether_portal)$/;
/** Lava makes it and miners climb on it, so it counts only as a wall or floor: 2 by 2 blocks. */
const RUBBLE = /^cobble(stone|d_deepslate)$/;
const AXES = [new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1)];
const SQUARES = AXES.flatMap((axis, index) =>
  [1, -1].flatMap((way) => [1, -1].map((other) => [axis.scaled(way), AXES[(index + 1) % 3].scaled(other)])),
);
const NEAR = [-16, 0, 16];

/** @type {(x: number, y: number, z: number) => number} of the section that holds the cell */
const keyOf = (x, y, z) => ((x >> 4) * 2 ** 22 + (z >> 4)) * 256 + (y >> 4);

/** @param {string} [name] */
const isSign = (name = 'air') => isCrafted(name) && !STRAY.test(name);

class Homesteads {
  /** @type {Map<number, Sign[]>} in each section, the bot's own too */
  #signs = new Map();
  /** @type {Map<number, Box[]>} round what others built in each section */
  #margins = new Map();
  /** @type {Map<number, Box[]>} those that may reach into each section */
  #reaching = new Map();
  #ownCount = 0;
  #bot;
  #placed;
  #isOwn;

  /** @param {import('../runtime/context').Player} player @param {(cell: Vec3) => boolean} isOwn */
  constructor({ bot, placed }, isOwn) {
    this.#bot = bot;
    this.#placed = placed;
    this.#isOwn = isOwn;
    bot.on('blockUpdate', (was, { type, name, position }) => {
      if (was?.type === type) return;
      if (!isSign(was?.name) && !isSign(name) && !placed.has(String(position))) return;
      this.#signs.delete(keyOf(position.x, position.y, position.z));
      this.#redraw();
    });
    const forgetColumn = (/** @type {Vec3} */ { x, z }) => {
      const { bottom, top } = bounds(bot);
      for (let y = bottom - 16; y <= top + 16; y += 16) this.#signs.delete(keyOf(x, y, z));
      this.#redraw();
    };
    bot.on('chunkColumnLoad', forgetColumn).on('chunkColumnUnload', forgetColumn);
  }

  /** @param {Vec3} cell */
  holds({ x, y, z }) {
    // A block is known for the bot's own only a moment after it appears, or after joining.
    if (this.#countOwn() !== this.#ownCount) this.#redraw();
    const boxes = kept(this.#reaching, keyOf(x, y, z), () =>
      NEAR.flatMap((dx) =>
        NEAR.flatMap((dy) => NEAR.flatMap((dz) => this.#marginsOf(x + dx, y + dy, z + dz))),
      ),
    );
    return boxes.some(
      ({ low, high }) => low.x <= x && x <= high.x && low.y <= y && y <= high.y && low.z <= z && z <= high.z,
    );
  }

  #countOwn() {
    return this.#placed.size + matesBlocks.size;
  }

  #redraw() {
    this.#ownCount = this.#countOwn();
    this.#margins.clear();
    this.#reaching.clear();
  }

  /** @type {(x: number, y: number, z: number) => Box[]} */
  #marginsOf(x, y, z) {
    const key = keyOf(x, y, z);
    const signs = kept(this.#signs, key, () => signsIn(this.#bot, new Vec3(x & ~15, y & ~15, z & ~15)));
    if (!signs.length) return [];
    return kept(this.#margins, key, () =>
      [false, true].flatMap((buried) => {
        const cells = signs.flatMap((sign) =>
          sign.buried === buried && this.#counts(sign.cell) ? [sign.cell] : [],
        );
        return cells.length ? [boxRound(cells, buried ? BURIED_MARGIN : MARGIN)] : [];
      }),
    );
  }

  /** @param {Vec3} cell */
  #counts(cell) {
    if (!RUBBLE.test(nameAt(this.#bot, cell))) return !this.#isOwn(cell);
    const isLaid = (/** @type {Vec3} */ part) => RUBBLE.test(nameAt(this.#bot, part)) && !this.#isOwn(part);
    return (
      isLaid(cell) && SQUARES.some(([a, b]) => [a, b, a.plus(b)].every((step) => isLaid(cell.plus(step))))
    );
  }
}

/** @type {<T>(cache: Map<number, T>, key: number, make: () => T) => T} */
function kept(cache, key, make) {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

/** @type {(cells: Vec3[], margin: number) => Box} */
const boxRound = (cells, margin) => ({
  low: cells.reduce((low, cell) => low.min(cell)).offset(-margin, -margin, -margin),
  high: cells.reduce((high, cell) => high.max(cell)).offset(margin, margin, margin),
});

/** @type {(bot: Bot, corner: Vec3) => Sign[]} */
function signsIn(bot, corner) {
  const column = /** @type {import('../perception/sections').Column | undefined} */ (
    /** @type {unknown} */ (bot.world.getColumnAt(corner))
  );
  const section = column?.sections[(corner.y - (column.minY ?? 0)) >> 4];
  const nameOf = (/** @type {number} */ state) => bot.registry.blocksByStateId[state]?.name;
  if (!column || !section || statesIn(section)?.every((state) => !isSign(nameOf(state)))) return [];
  const { top } = bounds(bot);
  const local = new Vec3(0, 0, 0);
  const signs = [];
  for (let index = 0; index < 256; index++) {
    const [x, z] = [index & 15, index >> 4];
    const nameAtHeight = (/** @type {number} */ y) => nameOf(column.getBlockStateId(local.set(x, y, z)));
    /** The highest cell that is buried. */
    let depth;
    for (let y = corner.y + 15; y >= corner.y; y--) {
      if (!isSign(nameAtHeight(y))) continue;
      if (depth === undefined) {
        let cover = 0;
        for (depth = top; depth >= corner.y && cover < COVER; depth--)
          if (isRock(nameAtHeight(depth))) cover++;
      }
      signs.push({ cell: new Vec3(corner.x + x, y, corner.z + z), buried: y <= depth });
    }
  }
  return signs;
}

const isRock = (name = 'air') => name !== 'air' && ROCK.test(name);

/** @type {WeakMap<Bot, { homesteads: Homesteads, areSpared(): boolean }>} */
const watched = new WeakMap();

/** @type {(player: import('../runtime/context').Player, isOwn: (cell: Vec3) => boolean, areSpared: () => boolean) => void} */
const watchHomesteads = (player, isOwn, areSpared) =>
  void watched.set(player.bot, { homesteads: new Homesteads(player, isOwn), areSpared });

/** @type {(bot: Bot, cell: Vec3) => boolean} never, where builds are not spared */
function inHomestead(bot, cell) {
  const watch = watched.get(bot);
  return Boolean(watch?.areSpared() && watch.homesteads.holds(cell));
}

module.exports = { watchHomesteads, inHomestead };
