// The server times each dig as vanilla does. It takes the client's word that a dig is done from 70% of the way;
// told so any earlier, it breaks the block itself when the full time is up.

const { Vec3 } = require('vec3');
const { blockOf } = require('../blocks/blocks');
const { fluidAt } = require('../blocks/fluids');
const { breakBlock, harvests, removeBlock } = require('../blocks/loot');
const { BLADE_SPEEDS, TIER_SPEEDS } = require('../tables/tools');

/** @typedef {{position: Vec3, since: number}} Dig */

const [START, ABORT, FINISH] = [0, 1, 2];
const NEAR_ENOUGH = 0.7;

/** @param {string} tool @param {ReturnType<typeof blockOf>} block */
function toolSpeed(tool, block) {
  const [tier, kind = tier] = tool.split('_');
  if (block.material?.split(';').includes(`mineable/${kind}`)) return TIER_SPEEDS[tier] ?? 1;
  return BLADE_SPEEDS[kind]?.find(([blocks]) => blocks.test(block.name))?.[1] ?? 1;
}

/** How much of the block is dug, as if the whole dig had gone as it does now. @param {Player} player @param {Dig} dig */
function progress(player, { position, since }) {
  const { world, held } = player;
  const state = world.getBlock(position);
  const block = blockOf(state);
  if (!block.diggable || block.hardness === null || block.hardness < 0) return 0;
  let speed = held ? toolSpeed(held.name, block) : 1;
  if (fluidAt(world, player.eyes()) === 'water') speed /= 5;
  if (!player.onGround) speed /= 5;
  return (speed / block.hardness / (harvests(state, held) ? 30 : 100)) * (world.level.age - since + 1);
}

/** @param {Player} player @param {Dig} dig */
function complete(player, { position }) {
  const { world, held } = player;
  const state = world.getBlock(position);
  if (harvests(state, held)) breakBlock(world, position, held);
  else removeBlock(world, position);
  world.emit('dug', player, position, state);
}

/** @param {import('../world').World} world */
module.exports = (world) => {
  /** Digs that the client called done too early. @type {Map<Player, Dig>} */
  const early = new Map();

  world.on('join', (player) => {
    /** @type {Dig | undefined} */
    let dig;
    player.on('block_dig', (/** @type {{status: number, location: Vec3}} */ { status, location }) => {
      const position = new Vec3(location.x, location.y, location.z);
      if (player.dead || !player.reaches(position)) return;
      if (status === START) {
        dig = { position, since: world.level.age };
        if (progress(player, dig) >= 1) complete(player, dig);
      } else if (status === FINISH && dig?.position.equals(position)) {
        const dug = progress(player, dig);
        if (dug >= NEAR_ENOUGH) complete(player, dig);
        else if (dug > 0 && !early.has(player)) early.set(player, dig);
      }
      if (status === ABORT || status === FINISH) dig = undefined;
    });
  });
  world.on('tick', () => {
    for (const [player, dig] of early) {
      const dug = progress(player, dig);
      if (dug >= 1) complete(player, dig);
      if (dug >= 1 || dug === 0) early.delete(player);
    }
  });
  world.on('leave', (player) => early.delete(player));
};
