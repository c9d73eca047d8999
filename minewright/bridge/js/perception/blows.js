// Which mobs the bot has just struck.

/** How long the game credits a blow. */
const CREDIT_MS = 5000;
/** @type {WeakMap<Entity, number>} when the bot struck or shot each, if it was the last to */
const struck = new WeakMap();
/** @type {WeakSet<Entity>} */
const felled = new WeakSet();

/** @param {Entity} mob */
const isJustStruck = (mob) => Date.now() - (struck.get(mob) ?? -Infinity) < CREDIT_MS;

/** @type {(mob: Entity) => boolean} asked of one that has died */
const isOwnKill = (mob) => felled.has(mob) || isJustStruck(mob);

module.exports = { struck, felled, isJustStruck, isOwnKill };
