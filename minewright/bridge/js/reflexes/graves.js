// Where the bot has died, and which of those places are worth going back to.

const { isArmed } = require('../combat/weapons');
const { OVERWORLD, inOverworld } = require('../perception/dimension');
const { TICK_MS } = require('../perception/motion');
const { placeAt, remember } = require('../perception/places');
const { AIR, DOWN, FACES, biomeAt, bounds, groundAt, isSolid, nameAt } = require('../perception/terrain');

/** @typedef {{ place: Vec3, dimension: string, despawn: number, open: boolean, isSought?: boolean }} Grave `isSought` once the bot has set out for it through a portal */

const DESPAWN_MS = 300_000;
const SAME_PLACE = 24;
/** Dropped items age only while a player is about this near. */
const LOADED = 112;
/** Bare hands do not get further underground in time, and take ten minutes to climb out again. */
const DEEPEST = 28;
const A_NIGHT_MS = 600_000;
let diedAt = -Infinity;

/** @type {Grave[]} */
const graves = [];

/** @param {Bot} bot */
const isEmptyHanded = (bot) => !bot.inventory.slots.some(Boolean);

/** @type {(bot: Bot, grave: Grave) => boolean} */
const isLoaded = (bot, { place, dimension }) =>
  dimension === bot.game.dimension && place.xzDistanceTo(bot.entity.position) < LOADED;

/** @type {(bot: Bot, place: Vec3) => boolean} whether what is dropped there ends in lava or the void */
function destroys(bot, place) {
  if ([place, ...FACES.map((face) => place.plus(face))].some((cell) => nameAt(bot, cell) === 'lava'))
    return true;
  let rest = place;
  while (rest.y >= bounds(bot).bottom && AIR.test(nameAt(bot, rest))) rest = rest.plus(DOWN);
  // A bot that stands on an edge has its middle over the drop, and yet most of its things land beside it.
  return (
    place.y < bounds(bot).bottom ||
    (!bot.entity.onGround && (rest.y < bounds(bot).bottom || nameAt(bot, rest) === 'lava'))
  );
}

/** @type {(bot: Bot, place: Vec3) => boolean} by the blocks over it, as the topmost may be a build in the sky */
function isBuried(bot, place) {
  const length = inOverworld(bot) ? groundAt(bot, place.x, place.z) - place.y : 0;
  const column = Array.from({ length }, (_, up) => place.offset(0, up + 1, 0));
  return column.filter((cell) => isSolid(bot, cell)).length > DEEPEST;
}

/** @param {Bot} bot */
function watchDeaths(bot) {
  // A server may empty the inventory just before it tells of the death.
  let heldAt = -Infinity;
  setInterval(() => {
    if (!isEmptyHanded(bot)) heldAt = Date.now();
    for (const grave of graves) if (grave.open && !isLoaded(bot, grave)) grave.despawn += 500;
  }, 500);

  bot.on('death', () => {
    diedAt = Date.now();
    const [place, { dimension }] = [bot.entity.position.floored(), bot.game];
    const dropped = !isEmptyHanded(bot) || Date.now() - heldAt < 2000;
    const earlier = graves.filter(
      (grave) =>
        grave.dimension === dimension &&
        grave.despawn > Date.now() &&
        grave.place.distanceTo(place) < SAME_PLACE,
    );
    for (const grave of earlier) grave.open = false;
    const open = dropped && !destroys(bot, place) && !isBuried(bot, place) && !earlier.length;
    graves.push({ place, dimension, despawn: Date.now() + DESPAWN_MS, open });
    const position = place.clone();
    while (placeAt(bot, position)) position.y++;
    const ready = open ? Number(bot.time.age) + DESPAWN_MS / TICK_MS : 0;
    remember(bot, { kind: 'death', name: biomeAt(bot, position), position, ready });
  });
}

/**
 * A run may have been stopped on the way back to a grave.
 * @type {(bot: Bot, places: import('../perception/places').Place[]) => void}
 */
function recallGrave(bot, places) {
  const deaths = places.filter(({ kind }) => kind === 'death');
  const [last, ...others] = deaths.sort((a, b) => (b.ready ?? 0) - (a.ready ?? 0));
  if (!last?.ready || isArmed(bot)) return;
  const { position, dimension = OVERWORLD } = last;
  const since = (Number(bot.time.age) - last.ready) * TICK_MS + DESPAWN_MS;
  const diedTwice = others.some(
    (other) => other.dimension === last.dimension && other.position.distanceTo(position) < SAME_PLACE,
  );
  if (since > A_NIGHT_MS || diedTwice) return;
  diedAt = Date.now() - since;
  // How long its things have aged is not known, as they do so only with a player near.
  graves.push({ place: position, dimension, despawn: Date.now() + DESPAWN_MS, open: true });
}

/** @type {(bot: Bot, where?: string) => Grave | undefined} */
const openGrave = (bot, where = bot.game.dimension) =>
  graves.findLast(({ open, despawn, dimension }) => open && despawn > Date.now() && dimension === where);

/** Whether it has died lately, and holds next to nothing yet. @param {Bot} bot */
const isBereft = (bot) => Date.now() - diedAt < A_NIGHT_MS && !isArmed(bot);

module.exports = { watchDeaths, recallGrave, openGrave, isLoaded, isBereft };
