// Tells being under a roof, a platform or an overhang from being under the ground.

const { Vec3 } = require('vec3');
const { BUILT, UP, groundAt, isSolid } = require('./terrain');

const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].filter((z) => x || z).map((z) => new Vec3(x, 0, z)));
const WIDEST_COVER = 48;
/** A tunnel opens in two ways at most, and a lean-to against a cliff in three. */
const OPEN_WAYS = 3;
/** Less open sky than this is the foot of a shaft. */
const CLEARING = 3;

/** @type {(bot: Bot, x: number, z: number) => number} the height of the ground, with nothing built on it */
const landAt = (bot, x, z) => groundAt(bot, x, z, (name) => BUILT.test(name) || name === 'cobblestone');

/**
 * Whether the open sky is a straight walk away on several sides.
 * @param {Bot} bot
 * @param {Vec3} cell
 * @param {(cell: Vec3) => number} ground the height of the top block in that column
 */
function isOpenSided(bot, cell, ground = ({ x, z }) => groundAt(bot, x, z)) {
  function leadsOut(/** @type {Vec3} */ way) {
    let [at, clear] = [cell, 0];
    for (let step = 0; step < WIDEST_COVER && clear < CLEARING; step++) {
      at = at.plus(way);
      if (step && isSolid(bot, at)) at = at.plus(UP);
      if (isSolid(bot, at) || !bot.world.getColumnAt(at)) return false;
      clear = ground(at) < at.y ? clear + 1 : 0;
    }
    return clear === CLEARING;
  }
  return WAYS.filter(leadsOut).length >= OPEN_WAYS;
}

module.exports = { landAt, isOpenSided };
