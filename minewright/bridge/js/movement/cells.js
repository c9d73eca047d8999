// The land as a route may know it: what each cell is to walk on, pass or dig. What is unseen is taken for rock.

const { Vec3 } = require('vec3');
const { SCAFFOLDING } = require('../blocks/build');
const { FURNITURE } = require('../blocks/furniture');
const { digsRock, toolFor } = require('../inventory/tools');
const { inNether, inOverworld } = require('../perception/dimension');
const { isBuilt } = require('../perception/places');
const { inSight, seenHere, survey } = require('../perception/sight');
const {
  BUILT,
  DOOR,
  FALLS,
  LIQUID,
  UP,
  groundAt,
  isPortalPart,
  isSolid,
  packed,
} = require('../perception/terrain');
const { isOpenWater } = require('./boat');
const { CLIMBABLE, TRAPDOOR, isHatch } = require('./climbing');
const { HURTS } = require('./footwork');
const { hollows } = require('./perils');

/** @typedef {typeof UNLOADED & { position: Vec3, height: number }} Cell */

/** The pathfinder drops a move that costs more than this. */
const IMPOSSIBLE = 100;
const STEPS_PER_SECOND = 4;
/** So dear that it uses its own door and does not tunnel under its own wall, yet is never walled in for good. */
const OWN_WORK = 45;
/** Netherrack is dug at a stroke, but a tunnel of 125 blocks wears out an iron pickaxe. */
const LEAST_DIG_IN_NETHER = 2.5;
const NETHERRACK_BY_HAND = 9;
/** Too narrow to stand on. */
const NO_FLOOR = /^(bamboo|cocoa|pointed_dripstone)$/;
const UNLOADED = {
  name: '',
  safe: false,
  physical: false,
  liquid: false,
  toll: 0,
  digCost: IMPOSSIBLE,
  top: 0,
  type: 0,
  climbable: false,
  canFall: false,
  replaceable: false,
  hatch: false,
  hidden: false,
};
/** The pathfinder's own moves keep off a hatch or a lily pad, which footholds.js knows how to use. */
const KEPT_OFF = { safe: false, physical: false, digCost: IMPOSSIBLE, top: 0 };

/**
 * Gives the pathfinder's `getBlock` for one search. It reads each cell only once.
 * @param {Context} ctx
 * @param {import('mineflayer-pathfinder').Movements} base for its lists of blocks
 * @param {{ looks: boolean, enters?: boolean, shunned: Set<string> }} terms whether the bot takes a good look
 *   round first, whether it may step into a nether portal, and the cells where it got stuck
 */
function readCells(ctx, base, { looks, enters, shunned }) {
  const { bot } = ctx;
  const [isOverworld, leastDig] = [inOverworld(bot), inNether(bot) ? LEAST_DIG_IN_NETHER : 0];

  /** @param {import('prismarine-block').Block} block */
  function traits(block) {
    const { name, type } = block;
    const [liquid, climbable] = [LIQUID.test(name), CLIMBABLE.test(name)];
    const hurts = HURTS.test(name) && !(enters && name === 'nether_portal');
    const door = DOOR.test(name);
    const passable = door || !isSolid(bot, block.position) || base.carpets.has(type);
    const seconds = block.digTime(toolFor(bot, block)?.type ?? null, false, false, false) / 1000;
    const toil = Math.max(leastDig, Math.min(1 + seconds * STEPS_PER_SECOND, 32));
    const cost = toil + (BUILT.test(name) ? 16 : hurts ? 4 : 0);
    return {
      ...UNLOADED,
      ...{
        name,
        type,
        liquid,
        climbable,
        canFall: FALLS.test(name),
        replaceable: base.replaceables.has(type),
      },
      safe: passable && !hurts,
      physical: !passable && !hurts && !base.fences.has(type) && !NO_FLOOR.test(name),
      toll: door ? 1 : 0,
      digCost: !block.diggable || liquid || name === 'ladder' || FURNITURE.test(name) ? IMPOSSIBLE : cost,
      // A swimmer climbs out as if the water under it were ground.
      top: liquid ? 1 : door ? 0 : Math.max(0, ...block.shapes.map((shape) => shape[4])),
      ...(name === 'lily_pad' && KEPT_OFF),
    };
  }
  /** @type {Map<number, ReturnType<typeof traits>>} */
  const byState = new Map();
  /** @type {Map<number, Cell>} */
  const byCell = new Map();

  const seen = (!looks && seenHere(bot)?.has) || survey(bot);
  const rock = {
    ...UNLOADED,
    name: 'stone',
    physical: true,
    top: 1,
    hidden: true,
    digCost: inNether(bot) ? (digsRock(bot) ? leastDig : NETHERRACK_BY_HAND) : digsRock(bot) ? 4 : 24,
  };
  const mayBeHollow = hollows(bot, shunned);
  /** @type {Map<number, number>} */
  const grounds = new Map();
  /** Unseen liquid, and all that is unseen under the ground, is taken for rock: no route heeds a hidden ore, cave or lava. */
  function isHidden(
    /** @type {Vec3} */ { x, y, z },
    /** @type {typeof UNLOADED} */ { name, liquid, physical },
  ) {
    if (seen(x, y, z)) return false;
    const mayBeOwn = physical && (!isOverworld || SCAFFOLDING.includes(name));
    if (mayBeOwn && ctx.placed.has(`(${x}, ${y}, ${z})`)) return false;
    // All of the Nether is under the ground, and rays at random miss much of a wide cavern that is in plain view.
    if (!isOverworld && !physical && inSight(bot, new Vec3(x + 0.5, y + 0.95, z + 0.5))) return false;
    // Rays graze a lake, and miss most of it.
    if (liquid)
      return !isOpenWater(bot, new Vec3(x, y, z)) || !inSight(bot, new Vec3(x + 0.5, y + 1.1, z + 0.5));
    const key = ((x & 1023) << 10) | (z & 1023);
    const ground = grounds.get(key) ?? groundAt(bot, x, z);
    grounds.set(key, ground);
    return y < ground;
  }

  /** Asked some 200 times for each cell that is searched. @type {(from: Vec3, dx: number, dy: number, dz: number) => Cell} */
  function getBlock({ x, y, z }, dx, dy, dz) {
    const key = packed(x + dx, y + dy, z + dz);
    let cell = byCell.get(key);
    if (!cell) {
      cell = read(new Vec3(x + dx, y + dy, z + dz));
      byCell.set(key, cell);
    }
    return cell;
  }
  /** @type {(position: Vec3) => Cell} */
  function read(position) {
    const state = bot.world.getColumnAt(position) ? bot.world.getBlockStateId(position) : -1;
    const block = state < 0 || byState.has(state) ? null : bot.blockAt(position, false);
    if (block) byState.set(state, traits(block));
    let kind = byState.get(state) ?? UNLOADED;
    if (state >= 0 && isHidden(position, kind)) kind = mayBeHollow(position) ? UNLOADED : rock;
    if (TRAPDOOR.test(kind.name) && isHatch(bot, position)) kind = { ...kind, ...KEPT_OFF, hatch: true };
    if (/^obsidian$|_portal$/.test(kind.name) && isPortalPart(bot, position))
      kind = { ...kind, digCost: IMPOSSIBLE };
    const isOwn = kind.digCost < IMPOSSIBLE && (isBuilt(bot, position) || isBuilt(bot, position.plus(UP)));
    // Field by field, which gives every cell one shape, and so is quicker to read.
    const { name, safe, physical, liquid, toll, top, type, climbable, canFall, replaceable, hatch, hidden } =
      kind;
    const [height, digCost] = [position.y + top, isOwn ? OWN_WORK : kind.digCost];
    return {
      position,
      height,
      name,
      safe,
      physical,
      liquid,
      toll,
      digCost,
      top,
      type,
      climbable,
      canFall,
      replaceable,
      hatch,
      hidden,
    };
  }

  return getBlock;
}

module.exports = { IMPOSSIBLE, readCells };
