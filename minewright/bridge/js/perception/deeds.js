// What the bot has done, counted only when the server shows the result.

const { Vec3 } = require('vec3');
const { isYoung } = require('../combat/mobs');
const { isCrafted } = require('../manners/handiwork');
const { felled, isJustStruck, struck } = require('./blows');
const { CRYSTAL, watchCrystals } = require('./crystals');
const { inEnd, onCrossing } = require('./dimension');
const { DRAGON, phaseOf } = require('./dragon');
const { forget, isBuilt, placeAt, remember, stands } = require('./places');
const { STATION } = require('./scout');
const { AIR, LIQUID, isSecondHalf, nameAt } = require('./terrain');

/**
 * @typedef {import('../runtime/context').Player} Player
 * @typedef {Record<string, number>} Counts
 */

/** How long a fed animal looks for a mate. */
const LOVE_MS = 30_000;
const NURSERY = 4;

/** The fields of Deeds in messages.py. @type {{ killed: Counts, placed: Counts, bred: Counts, slept: number, given: Counts, received: Counts }} */
const deeds = { killed: {}, placed: {}, bred: {}, slept: 0, given: {}, received: {} };
/** @type {Map<Entity, number>} when the bot fed each */
const fed = new Map();

/** @param {Entity} mob */
const noteStruck = (mob) => void struck.set(mob, Date.now());

/** @type {(counts: Counts, name?: string, more?: number) => void} */
function count(counts, name = '', more = 1) {
  counts[name] = (counts[name] ?? 0) + more;
  if (counts[name] <= 0) delete counts[name];
}

/** A torch is a torch, on a wall too. */
const upright = (/** @type {string} */ block) => block.replace('wall_', '');

/** @param {Player} player */
function watchDeeds({ bot, placed }) {
  watchKills(bot);
  watchDragon(bot);
  watchCrystals(bot, isJustStruck, () => count(deeds.killed, CRYSTAL));
  watchBirths(bot);
  bot.on('blockUpdate', (was, { name, position }) => {
    if (!was || was.name === name || !placed.has(String(position))) return;
    const removed = AIR.test(name) || LIQUID.test(name);
    const place = placeAt(bot, position);
    if (removed && place && isBuilt(bot, position) && !place.byMate && !isSecondHalf(was))
      count(deeds.placed, upright(place.name), -1);
    if (removed) placed.delete(String(position));
    if (place && !stands(bot, place)) forget(place);
  });
}

/** @param {Player['bot']} bot */
function watchKills(bot) {
  // Servers say who struck a blow only from 1.19.4 on.
  const { attack } = bot;
  bot.attack = (mob) => {
    noteStruck(mob);
    attack(mob);
  };
  bot.on('entityHurt', (mob, source) => {
    if (mob && source) struck.set(mob, source === bot.entity ? Date.now() : -Infinity);
  });
  bot.on('entityDead', (mob) => {
    if (mob.name === DRAGON) return;
    if (isJustStruck(mob)) {
      count(deeds.killed, mob.name);
      felled.add(mob);
    }
    struck.delete(mob);
  });
}

/** The dragon takes long to die, and may do so out of sight, or while the bot is out of the game. */
function watchDragon(/** @type {Player['bot']} */ bot) {
  let hasWounded = false;
  /** A bot that joins in the End was cut off there, and its record may lack the end of the fight. */
  let wasCutOff = inEnd(bot);
  onCrossing(() => {
    wasCutOff = false;
  });
  const isOwed = () => hasWounded || (wasCutOff && !deeds.killed[DRAGON]);
  function noteSlain() {
    if (isOwed()) count(deeds.killed, DRAGON);
    hasWounded = false;
  }
  /** @type {WeakSet<Entity>} */
  const slain = new WeakSet();
  bot.on('entityHurt', (mob) => {
    if (mob?.name === DRAGON && isJustStruck(mob) && !slain.has(mob)) hasWounded = true;
  });
  /** @type {(mob: Entity, hasDied?: boolean) => void} */
  function look(mob, hasDied) {
    if (mob.name !== DRAGON || !(hasDied || phaseOf(bot, mob) === 'dying')) return;
    hasWounded ||= !slain.has(mob) && isJustStruck(mob);
    slain.add(mob);
    noteSlain();
  }
  bot.on('entityUpdate', (mob) => look(mob)).on('entityDead', (mob) => look(mob, true));
  bot.on('time', () => void (inEnd(bot) && isOwed() && isExitOpen(bot) && noteSlain()));
}

/** @param {Bot} bot */
function isExitOpen(bot) {
  for (const cell = new Vec3(1, 0, 1); cell.y < 128; cell.y++)
    if (nameAt(bot, cell) === 'end_portal') return true;
  return false;
}

/** A birth is a young animal that appears beside two that the bot has just fed. */
function watchBirths(/** @type {Player['bot']} */ bot) {
  /** @type {WeakMap<Entity, Entity[]>} */
  const parents = new WeakMap();
  // Its age comes with it on 1.14, and in a later packet since.
  const confirm = (/** @type {Entity} */ young) => {
    const pair = parents.get(young);
    if (!pair || !isYoung(bot, young)) return;
    parents.delete(young);
    for (const parent of pair) fed.delete(parent);
    count(deeds.bred, young.name);
  };
  bot.on('entityUpdate', confirm).on('entitySpawn', (young) => {
    const pair = [...fed.keys()].filter(
      (mob) => isInLove(mob) && mob.name === young.name && mob.position.distanceTo(young.position) < NURSERY,
    );
    if (pair.length >= 2) parents.set(young, pair.slice(0, 2));
    confirm(young);
  });
}

/** @param {Entity} mob */
const isInLove = (mob) => Date.now() - (fed.get(mob) ?? -Infinity) < LOVE_MS;

/** @param {Entity} mob */
function noteFed(mob) {
  for (const other of fed.keys()) if (!isInLove(other)) fed.delete(other);
  fed.set(mob, Date.now());
}

/** @type {(player: Player, cell: Vec3, item?: string) => void} the block there is one that a skill has just placed, sown or tilled */
function noteBuilt({ bot, placed }, position, item) {
  const found = nameAt(bot, position);
  // Grass may have grown over it already.
  const name = item === 'dirt' && found === 'grass_block' ? item : found;
  const isSecond = isSecondHalf(bot.blockAt(position));
  if (!isSecond) count(deeds.placed, upright(name));
  const kind = name === 'chest' ? 'chest' : STATION.test(name) && !isSecond ? 'station' : 'built';
  placed.add(String(position));
  remember(bot, { kind, name, position, own: true });
}

/** @type {(ctx: Pick<Context, 'bot' | 'placed' | 'erected'>, cell: Vec3) => void} remembered if it is to be taken down, or could be taken for somebody's work */
function noteScaffolding({ bot, placed, erected }, position) {
  const name = nameAt(bot, position);
  placed.add(String(position));
  erected?.set(String(position), position);
  if (erected || isCrafted(name)) remember(bot, { kind: 'scaffolding', name, position, own: true });
}

/** @type {(item: string, more: number) => void} */
const noteGiven = (item, more) => count(deeds.given, item, more);

/** @type {(item: string, more: number) => void} */
const noteReceived = (item, more) => count(deeds.received, item, more);

module.exports = {
  deeds,
  watchDeeds,
  isInLove,
  noteFed,
  noteStruck,
  noteBuilt,
  noteScaffolding,
  noteGiven,
  noteReceived,
};
