const { data } = require('../blocks/blocks');
const { MEALS } = require('../tables/foods');

const EATING_TICKS = 32;
const RELEASE = 5;
const FINISHED = 9;

/** @param {Player} player @param {number} slot @param {string} name */
function swallow(player, slot, name) {
  const { leaves, cures, chance = 1, effects = [] } = MEALS[name] ?? {};
  const food = data.foodsByName[name];
  player.send('entity_status', { entityId: player.id, entityStatus: FINISHED });
  if (food) player.stomach.fill(food.foodPoints, food.saturation);
  if (cures) player.cure(cures);
  if (Math.random() < chance)
    for (const [effect, ticks, amplifier] of effects) player.affect(effect, { ticks, amplifier });
  if (leaves) player.exchange(slot, leaves);
  else player.spend(slot, 1);
}

/** @param {import('../world').World} world */
module.exports = (world) => {
  /** @type {WeakMap<Player, {hand: number, slot: number, name: string, left: number}>} */
  const meals = new WeakMap();

  /** The meal that is still in the player's hand. @param {Player} player */
  function mealOf(player) {
    const meal = meals.get(player);
    if (meal && player.slotOf(meal.hand) === meal.slot && player.inventory[meal.slot]?.name === meal.name)
      return meal;
    meals.delete(player);
  }

  world.on('join', (player) => {
    player.on('use_item', (/** @type {{hand: number}} */ { hand }) => {
      const slot = player.slotOf(hand);
      const name = player.inventory[slot]?.name ?? '';
      const wanted = MEALS[name]?.always || (name in data.foodsByName && !player.stomach.full);
      if (wanted && !mealOf(player))
        meals.set(player, { hand, slot, name, left: MEALS[name]?.ticks ?? EATING_TICKS });
    });
    player.on('block_dig', (/** @type {{status: number}} */ { status }) => {
      if (status === RELEASE) meals.delete(player);
    });
  });
  world.on('tick', () => {
    for (const player of world.players) {
      const meal = mealOf(player);
      if (!meal || --meal.left > 0) continue;
      meals.delete(player);
      swallow(player, meal.slot, meal.name);
    }
  });
};
