// The players whom the bot serves, as another player sees them.

const { Vec3 } = require('vec3');
const { hasSeen, inSight } = require('./sight');

/** @typedef {import('prismarine-block').Block} Block */

/** A name shows through walls from this far, unless its player sneaks. */
const NAME_TAG_RANGE = 64;
/** How far off a block can be, and still be "that one". */
const POINTING_RANGE = 24;
const SNEAKING = 0x02;

/** @type {string[]} */
let owners = [];

/** @param {string[]} names */
function serve(names) {
  owners = names;
}

const isSneaking = (/** @type {Entity} */ player) => Boolean(Number(player.metadata[0]) & SNEAKING);
const eyesOf = (/** @type {Entity} */ player) =>
  player.position.offset(0, isSneaking(player) ? 1.27 : 1.62, 0);

/** @type {(bot: Bot, name: string) => Entity | undefined} the owner, if they or their name can be seen */
function ownerInSight(bot, name) {
  const owner = owners.includes(name) ? bot.players[name]?.entity : undefined;
  if (!owner?.isValid) return undefined;
  const showsName = !isSneaking(owner) && owner.position.distanceTo(bot.entity.position) <= NAME_TAG_RANGE;
  return showsName || inSight(bot, eyesOf(owner)) ? owner : undefined;
}

/** @type {(bot: Bot, owner: Entity) => Block | undefined} the block under their crosshair */
function lookedAt(bot, owner) {
  const { yaw, pitch } = owner;
  const way = new Vec3(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
  const hit = /** @type {unknown} */ (bot.world.raycast(eyesOf(owner), way, POINTING_RANGE));
  const block = /** @type {Block | null} */ (hit);
  return block && inSight(bot, eyesOf(owner)) && hasSeen(bot, block.position) ? block : undefined;
}

/** `players` of Observation in observation.py. */
function ownersInSight(/** @type {Bot} */ bot) {
  const seen = owners.flatMap((name) => {
    const owner = ownerInSight(bot, name);
    if (!owner) return [];
    const block = lookedAt(bot, owner);
    return [[name, { position: owner.position, looking_at: block?.position, looking_at_name: block?.name }]];
  });
  return Object.fromEntries(seen);
}

module.exports = { serve, ownerInSight, ownersInSight };
