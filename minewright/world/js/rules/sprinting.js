// Vanilla leaves it to the client not to sprint when hungry. One that does so anyway has its longest steps undone.

const TOO_HUNGRY = 6;
/** In blocks a tick. A walk is 0.216 and a sprint 0.281. */
const LONGEST_STRIDE = 0.24;
/** How many steps a client may take before it has heard that it is hungry. */
const GRACE = 20;

/** @param {import('../world').World} world */
module.exports = (world) => {
  /** @type {WeakMap<import('../entities/player').Player, number>} */
  const hungrySteps = new WeakMap();
  world.on('moved', (player, from) => {
    const steps = player.stomach.food <= TOO_HUNGRY ? (hungrySteps.get(player) ?? 0) + 1 : 0;
    hungrySteps.set(player, steps);
    if (steps > GRACE && player.sprinting && player.position.xzDistanceTo(from) > LONGEST_STRIDE)
      player.teleport(from);
  });
};
