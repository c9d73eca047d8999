const { aimFor } = require('../inventory/chests');
const { dig, mayClear } = require('../blocks/dig');
const { have } = require('../inventory/inventory');
const { ticks } = require('../runtime/context');
const { SIDES, UP, eyes, feet, isSolid } = require('../perception/terrain');
const { steer } = require('../movement/walk');
const { throwOut } = require('../inventory/throwing');
const { uninterrupted } = require('../inventory/windows');

/** @type {(ctx: Context, items: import('../inventory/chests').Items) => Promise<void>} */
async function drop(ctx, items) {
  const aim = aimFor(ctx, items, -1).filter(([item, count]) => have(ctx, item) > count);
  if (!aim.length) return;
  await faceOpenSpace(ctx);
  for (const [item, count] of aim) await throwOut(uninterrupted(ctx), item, have(ctx, item) - count);
}

/** What is thrown at a wall falls back to be picked up again, so in a shaft this digs a slot to throw it into. */
async function faceOpenSpace(/** @type {Context} */ ctx) {
  const { bot } = ctx;
  await steer(ctx, [feet(bot)]);
  const head = feet(bot).plus(UP);
  const lanes = SIDES.map((side) => ({
    side,
    walls: [1, 2].map((far) => head.plus(side.scaled(far))).filter((cell) => isSolid(bot, cell)),
  }));
  const usable = lanes.filter(({ walls }) => walls.every((cell) => mayClear(bot, cell)));
  const [{ side, walls } = { side: SIDES[0], walls: [] }] = usable.sort(
    (a, b) => a.walls.length - b.walls.length,
  );
  for (const cell of walls) await dig(ctx, cell);
  await bot.lookAt(eyes(bot).plus(side).offset(0, 0.2, 0), true);
  // The server hears where the bot looks only after the next tick.
  await ticks(ctx, 2);
}

module.exports = { drop, seconds: () => 120 };
