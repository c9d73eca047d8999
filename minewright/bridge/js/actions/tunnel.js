const { Vec3 } = require('vec3');
const { ownLode } = require('../crew/lodes');
const { placeInCrew } = require('../crew/mates');
const { blocksNear, kindsOf, recalled } = require('../perception/targets');
const { feet } = require('../perception/terrain');
const { requirePickaxe } = require('../inventory/tools');
const { digging, travel } = require('../movement/walk');

const SIGHT = 96;
const LEG = 4;
const SEARCH_SECONDS = 900;
const MAX_SETBACKS = 12;
/** Branches lie this far apart, which leaves little room for a vein to hide between two. */
const SPACING = 4;
const BRANCH_LENGTH = 64;

/** @type {WeakMap<Bot, Vec3>} where the tunnel ends, for the bot to go on from after it has followed a vein */
const faces = new WeakMap();

/** @type {(bot: Bot) => void} the next tunnel begins wherever the bot is then */
const leaveLevel = (bot) => void faces.delete(bot);

/** @type {(ctx: Context, block: string) => Promise<void>} */
async function tunnel(ctx, block) {
  const { bot } = ctx;
  const deadline = Date.now() + SEARCH_SECONDS * 1000;
  /** @type {Vec3[]} places that were tried in vain */
  const tried = [];
  const last = faces.get(bot);
  let face = last && last.distanceTo(feet(bot)) < 48 ? last : feet(bot);
  const isFound = () => ownLode(block, (accept) => blocksNear(ctx, block, { count: 1, accept })).length;
  while (!isFound()) {
    if (Date.now() > deadline || tried.length > MAX_SETBACKS) {
      const name = kindsOf(block)[0];
      throw new Error(`found no ${name} at y=${face.y}; call it again to go further, or try another height`);
    }
    requirePickaxe(bot);
    const here = feet(bot);
    const accept = (/** @type {Vec3} */ cell) =>
      Math.abs(cell.y - face.y) < 24 && tried.every((place) => place.distanceTo(cell) > 12);
    const lead = ownLode(block, (isFree) => {
      const suits = (/** @type {Vec3} */ cell) => isFree(cell) && accept(cell);
      const inSight = blocksNear(ctx, block, { radius: SIGHT, count: 1, accept: suits });
      return inSight.length ? inSight : recalled(ctx, block, 2 * SIGHT).filter(suits);
    }).at(0);
    const aim = lead
      ? here
          .plus(
            lead
              .minus(here)
              .unit()
              .scaled(2 * LEG),
          )
          .floored()
      : onward(face, placeInCrew(bot));
    const arrived = await travel(ctx, {
      heuristic: (cell) => digging(cell, aim),
      // Any cell near will do where a cave or lava is in the way, but the search prefers the line.
      isEnd: (cell) => cell.distanceTo(aim) < (lead || tried.length % 2 ? 3.5 : 1),
      detour: 200,
    });
    if (!arrived) tried.push(lead ?? aim);
    else if (!lead) tried.length = 0;
    if (!lead) face = aim;
    faces.set(bot, face);
  }
}

/**
 * The end of the next stretch. Branches run east and west by turns, each joined to the next at its end. They lie
 * on a grid of the world's own, so that a tunnel which is begun afresh does not run right beside an old one.
 * A crew's bots take the branches in turn, and neighbours run opposite ways.
 * @param {Vec3} face
 * @param {{ rank: number, size: number }} crew
 */
function onward({ x, y, z }, { rank, size }) {
  const lap = Math.round((z / SPACING - rank) / size);
  const branch = (lap * size + rank) * SPACING;
  if (z !== branch) return new Vec3(x, y, branch);
  const west = Math.floor(x / BRANCH_LENGTH) * BRANCH_LENGTH;
  const next = (lap + rank) % 2 ? Math.max(x - LEG, west) : Math.min(x + LEG, west + BRANCH_LENGTH - 1);
  return new Vec3(next, y, next === x ? z + size * SPACING : z);
}

module.exports = { tunnel, seconds: () => SEARCH_SECONDS + 180, leaveLevel };
