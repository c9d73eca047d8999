// Getting into a boat that the bot carries, and out of it again with the boat in hand.

const { BOAT, ownBoats, rides } = require('./boat');
const { bestWeapon, draw } = require('../combat/weapons');
const { confirmed, eachTick, ticks } = require('../runtime/context');
const { stride } = require('./footwork');
const { hold } = require('../inventory/inventory');
const { adopt } = require('../manners/belongings');
const { droppedName } = require('../perception/search');
const { eyes, swimming } = require('../perception/terrain');

/** In real time. */
const PATIENCE_MS = 1000;
const REACH = 3;
/**
 * A boat mends between blows, so a fist's quick ones do better than any that cannot break it at once.
 * Many light ones do as much as full ones, and still add up when a lagging server takes them in bunches.
 */
const [BREAKS_AT_ONCE, FIST] = [5, { damage: 1, ticks: 2 }];
const [BREAKING_TICKS, FETCHING_TICKS] = [80, 100];
const [TRIES, DRIFT] = [3, 12];

/** @param {Bot} bot */
const carriedBoat = (bot) => bot.inventory.items().find(({ name }) => BOAT.test(name));

/** @type {(bot: Bot) => Entity | undefined} the one that it sits in, or has had to leave */
function ownBoat(bot) {
  const uuid = ownBoats.get(bot);
  return uuid ? Object.values(bot.entities).find((entity) => entity.uuid === uuid) : undefined;
}

/** @type {(ctx: Context, point: Vec3) => Promise<boolean>} puts it on the water there, and says if the bot got in */
async function launch(ctx, point) {
  const { bot } = ctx;
  const item = carriedBoat(bot);
  if (!item) return false;
  await hold(ctx, item.name);
  /** @type {Entity | undefined} */
  let boat;
  const watch = (/** @type {Entity} */ entity) => {
    if (!BOAT.test(entity.name ?? '') || entity.position.distanceTo(point) > REACH + 1) return;
    boat = entity;
    ownBoats.set(bot, entity.uuid);
  };
  bot.on('entitySpawn', watch);
  try {
    // The server puts it where the bot last looked, and a swimmer's eyes go up and down.
    await eachTick(ctx, (tick) => {
      const isReady = tick > 2 && (eyes(bot).y > point.y + 0.7 || tick > 40);
      bot.clearControlStates();
      bot.setControlState('jump', swimming(bot));
      if (isReady) bot.activateItem();
      else bot.lookAt(point, true);
      return isReady;
    });
    await confirmed(ctx, () => boat, PATIENCE_MS);
  } finally {
    bot.off('entitySpawn', watch);
    bot.usingHeldItem = false;
  }
  if (!boat) return false;
  await bot.lookAt(boat.position, true);
  bot.activateEntity(boat);
  return confirmed(ctx, () => rides.has(bot), PATIENCE_MS);
}

/** @type {(ctx: Context) => Promise<void>} gets out, breaks its boat and picks it up. One that resists is left */
async function stow(ctx) {
  const { bot } = ctx;
  const boat = ownBoat(bot);
  if (!boat) return;
  const best = bestWeapon(bot);
  const weapon = best.damage >= BREAKS_AT_ONCE ? best : FIST;
  await draw(ctx, weapon);
  await ticks(ctx, weapon.ticks);
  if (rides.has(bot)) {
    bot.setControlState('sneak', true);
    await confirmed(ctx, () => !rides.has(bot)).finally(() => bot.setControlState('sneak', false));
  }
  for (let tries = 0; tries < TRIES && boat.isValid && !rides.has(bot) && !isTaken(bot, boat); tries++)
    await breakUp(ctx, boat, weapon.ticks);
  await ticks(ctx, 2);
  if (!boat.isValid) await gather(ctx, boat.position);
  ownBoats.delete(bot);
  stride(bot, undefined);
}

/** @type {(ctx: Context, boat: Entity, pause: number) => Promise<void>} with that many ticks between blows */
async function breakUp(ctx, boat, pause) {
  const { bot } = ctx;
  await eachTick(ctx, (tick) => {
    if (!boat.isValid || isTaken(bot, boat) || tick > BREAKING_TICKS) return true;
    const distance = boat.position.distanceTo(eyes(bot));
    stride(bot, distance > 2 ? boat.position.floored() : undefined, boat.position);
    if (tick % pause === 1 && distance < REACH) bot.attack(boat);
    return false;
  });
  await confirmed(ctx, () => !boat.isValid, PATIENCE_MS);
}

/** @type {(ctx: Context, wreck: Vec3) => Promise<void>} swims after the item, which drifts */
async function gather(ctx, wreck) {
  const { bot } = ctx;
  const isIt = (/** @type {Entity} */ one) =>
    one.name === 'item' && one.position.distanceTo(wreck) < DRIFT && BOAT.test(droppedName(one) ?? '');
  const afloat = () => Object.values(bot.entities).find(isIt);
  for (let tries = 0; tries < TRIES; tries++) {
    await confirmed(ctx, () => afloat() || carriedBoat(bot), PATIENCE_MS);
    const drop = afloat();
    if (!drop) return;
    adopt(bot, drop);
    await eachTick(ctx, (tick) => {
      stride(bot, drop.position.floored());
      return !drop.isValid || tick > FETCHING_TICKS;
    });
  }
}

/** @type {(bot: Bot, boat: Entity) => boolean} by another player */
const isTaken = (bot, boat) => boat.passengers.some((one) => one !== bot.entity && one.type === 'player');

module.exports = { carriedBoat, ownBoat, launch, stow };
