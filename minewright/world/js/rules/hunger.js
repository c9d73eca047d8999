// Effort uses up saturation and then food. A full stomach heals and an empty one hurts.

const { WATER } = require('../entities/surroundings');
const { DAMAGE_TYPES } = require('../tables/damage');
const { EXHAUSTION } = require('../tables/foods');

const STARVES_DOWN_TO = { peaceful: 10, easy: 10, normal: 1, hard: 0 };

/** @param {Player} player */
function digest(player) {
  const { stomach, world } = player;
  if (stomach.exhaustion > 4) {
    stomach.exhaustion -= 4;
    if (stomach.saturation > 0) stomach.saturation = Math.max(0, stomach.saturation - 1);
    else if (world.difficulty !== 'peaceful') stomach.food = Math.max(0, stomach.food - 1);
  }
  const wounded = player.health < player.maxHealth;
  const sated = stomach.full && stomach.saturation > 0;
  stomach.timer = (wounded && stomach.food >= 18) || stomach.food === 0 ? stomach.timer + 1 : 0;
  if (stomach.timer < (sated ? 10 : 80)) return;
  stomach.timer = 0;
  if (stomach.food > 0) {
    const healed = sated ? Math.min(1, stomach.saturation / EXHAUSTION.heal) : 1;
    player.heal(healed);
    stomach.exhaust(healed * EXHAUSTION.heal);
  } else if (player.health > STARVES_DOWN_TO[world.difficulty]) {
    player.hurt(1, { type: 'starve' });
  }
}

/** @param {import('../world').World} world */
module.exports = (world) => {
  /** @type {WeakMap<Player, string>} */
  const told = new WeakMap();
  /** @param {Player} player */
  const gauges = ({ health, stomach }) => `${health} ${stomach.food} ${stomach.saturation === 0}`;

  world.on('join', (player) => told.set(player, gauges(player)));
  world.on('sync', () => {
    for (const player of world.players) {
      if (told.get(player) !== gauges(player)) player.sendHealth();
      told.set(player, gauges(player));
    }
  });
  world.on('tick', () => {
    for (const player of world.players) {
      if (player.dead) continue;
      digest(player);
      if (world.difficulty !== 'peaceful') continue;
      if (world.level.age % 20 === 0) player.heal(1);
      if (world.level.age % 10 === 0) player.stomach.fill(1, 0);
    }
  });
  world.on('moved', ({ stomach, position, touching, onGround, sprinting }, from) => {
    if (touching & WATER) stomach.exhaust(EXHAUSTION.swim * position.distanceTo(from));
    else if (onGround && sprinting) stomach.exhaust(EXHAUSTION.sprint * position.xzDistanceTo(from));
  });
  world.on('jumped', ({ stomach, sprinting }) =>
    stomach.exhaust(sprinting ? EXHAUSTION.sprintJump : EXHAUSTION.jump),
  );
  world.on('dug', ({ stomach }) => stomach.exhaust(EXHAUSTION.dig));
  world.on('hurt', (living, { type }) => {
    for (const player of world.players)
      if (player === living) player.stomach.exhaust(DAMAGE_TYPES[type].exhaustion);
  });
};
