// Knocked toward a deadly drop, the bot leans back as it flies and crouches as it lands. In a cave or outside the
// Overworld it also lays blocks under itself. This is no reflex, as there is not the time to wait for another to end.

const { SCAFFOLDING, putAtOnce, support } = require('../blocks/build');
const { hotbarSlotOf } = require('../inventory/inventory');
const { sidle } = require('../movement/footwork');
const { inOverworld } = require('../perception/dimension');
const { DOWN, SIDES, UP, feet, isDeep, isSolid } = require('../perception/terrain');
const { isLiquid } = require('../perception/water');
const { isBrink } = require('./ledges');

/** In ticks: how long it slides once it has landed, and how long a hoglin's toss keeps it in the air. */
const [SLIDE, LONGEST_FLIGHT] = [4, 30];
/** A push carries a player as far as this many ticks at its first speed. */
const CARRY = [0, 2, 4, 6, 8];
/** Further from where it last stood, it is falling and not just knocked. */
const HOP = 4;

/** The block that each bot last stood on. @type {WeakMap<Bot, Vec3>} */
const floors = new WeakMap();

/** @type {(bot: Bot) => Vec3} where it stands, or last stood if a knock or a jump has it in the air */
function footing(bot) {
  const [here, stood] = [feet(bot), floors.get(bot)?.plus(UP)];
  const isAloft = !bot.entity.onGround && !isLiquid(bot, here);
  return isAloft && stood && stood.distanceTo(here) <= HOP ? stood : here;
}

/** @type {(bot: Bot, floor: Vec3, ticks: number) => Vec3} the cell at that height that it will be over by then */
function cellAhead({ entity: { position, velocity } }, floor, ticks) {
  const cell = position.offset(ticks * velocity.x, 0, ticks * velocity.z).floored();
  cell.y = floor.y;
  return cell;
}

/** @type {(bot: Bot, floor: Vec3) => Vec3 | undefined} the cell under its flight, or one on the way to that, to put a block in */
function nextPlank(bot, floor) {
  const gap = [0, 2].map((ticks) => cellAhead(bot, floor, ticks)).find((cell) => isBrink(bot, cell.plus(UP)));
  if (!gap || bot.entity.position.y < floor.y + 1) return;
  const beside = SIDES.map((side) => gap.plus(side)).sort(
    (a, b) => a.distanceTo(floor) - b.distanceTo(floor),
  );
  return [gap, ...beside].find((cell) => !isSolid(bot, cell) && support(bot, cell));
}

/** @type {(bot: Bot) => number} which slot of the hotbar has some, or -1 */
const rubbleAtHand = (bot) => hotbarSlotOf(bot, SCAFFOLDING);

/** @type {(player: import('../runtime/context').Player, report: (deed: string) => void) => void} */
function catchFalls(player, report) {
  const { bot } = player;
  let floor = feet(bot).plus(DOWN);
  /** `held` is the slot that it had before it built. @type {{ ticks: number, landed: number, isDire?: boolean, held?: number } | undefined} */
  let knock;
  const begin = () => {
    knock = { ...knock, ticks: 0, landed: 0 };
  };
  bot._client.on('entity_velocity', ({ entityId }) => {
    if (entityId === bot.entity.id) begin();
  });
  // A blast's push comes with the blast, even when a shield takes the harm.
  bot._client.on('explosion', begin);

  bot.on('physicsTick', () => {
    const { onGround } = bot.entity;
    if (onGround && isSolid(bot, feet(bot).plus(DOWN))) floor = feet(bot).plus(DOWN);
    floors.set(bot, floor);
    if (!knock) return;
    if (onGround) knock.landed++;
    // Each burn in lava is a knock too, and there it has to swim.
    if (++knock.ticks > LONGEST_FLIGHT || knock.landed > SLIDE || isLiquid(bot, feet(bot))) {
      if (knock.isDire) bot.clearControlStates();
      if (knock.held !== undefined) bot.setQuickBarSlot(knock.held);
      if (knock.held !== undefined && onGround) report('kept from being knocked off an edge');
      knock = undefined;
      return;
    }
    knock.isDire ||= !onGround && CARRY.some((ticks) => isBrink(bot, cellAhead(bot, floor, ticks).plus(UP)));
    // No faster than a player can click.
    const mayBuild = knock.isDire && knock.ticks % 2 === 1 && (!inOverworld(bot) || isDeep(bot, floor));
    const plank = mayBuild && nextPlank(bot, floor);
    if (!plank || rubbleAtHand(bot) < 0) return;
    knock.held ??= bot.quickBarSlot;
    bot.setQuickBarSlot(rubbleAtHand(bot));
    putAtOnce(player, plank);
  });
  // This comes after all who steer in a tick, and so overrules them.
  bot.on('move', () => {
    if (!knock?.isDire) return;
    const { onGround, position } = bot.entity;
    bot.clearControlStates();
    if (!onGround) sidle(bot, floor);
    bot.setControlState('sneak', position.y < floor.y + 1.5 && bot.entity.velocity.y <= 0);
  });
}

module.exports = { catchFalls, footing, rubbleAtHand };
