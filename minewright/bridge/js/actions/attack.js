const { kill } = require('../combat/kill');
const { isAlive, isDead, isYoung, mayHit, tacticFor } = require('../combat/mobs');
const { FRIENDS, isFriend } = require('../protection');
const { findEntities, isMob } = require('../search');
const { feet } = require('../terrain');
const { near, travel } = require('../walk');

/**
 * @typedef {import('../task').Task} Task
 * @typedef {import('prismarine-entity').Entity} Entity
 */

const RANGE = 32;
const TRIES = 3;

/** The mob that each call went after, which a reflex may have finished off. @type {WeakMap<object, Entity>} */
const quarries = new WeakMap();

/** @type {(task: Task, kind: string) => Promise<void>} */
async function attack(task, kind) {
  const { bot } = task;
  if (FRIENDS.test(kind)) throw new Error(`the bot never attacks a ${kind}, nor any person or pet`);
  if (kind === 'enderman') throw new Error('the bot never provokes an enderman; choose another mob');
  const earlier = quarries.get(task.call);
  if (earlier && (isAlive(earlier) || isDead(earlier)) && (await kill(task, earlier))) return;

  /** @type {Set<Entity>} */
  const tried = new Set();
  // A fight or a flight may have led the bot out of sight of the herd.
  const leads = [earlier?.position.floored(), task.call.from].filter((cell) => cell !== undefined);
  while (tried.size < TRIES) {
    const mobs = findEntities(bot, RANGE).filter(
      (mob) =>
        mob.name === kind &&
        isMob(mob) &&
        isAlive(mob) &&
        !isFriend(mob) &&
        mayHit(bot, mob) &&
        !tried.has(mob),
    );
    const mob = mobs.find((one) => tacticFor(one) || !isYoung(bot, one)) ?? mobs[0];
    if (!mob) {
      const lead = leads.shift();
      if (!lead) break;
      if (lead.distanceTo(feet(bot)) > 1.5) await travel(task, near(lead, 1.5));
      continue;
    }
    if (tacticFor(mob) === 'terror')
      throw new Error(`a ${kind} is too dangerous to fight; choose another mob`);
    quarries.set(task.call, mob);
    if (await kill(task, mob)) return;
    tried.add(mob);
  }
  const kept = findEntities(bot, RANGE).some((mob) => mob.name === kind && isAlive(mob));
  const trouble = tried.size
    ? `the ${kind} got away or is out of reach`
    : `no ${kind} within ${RANGE} blocks${kept ? " but somebody's own" : ''}`;
  throw new Error(`${trouble}; call explore('${kind}') to find one`);
}

module.exports = { attack, seconds: () => 180 };
