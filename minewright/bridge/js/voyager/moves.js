// What Voyager's skills ask of the bot that no action does. Each is run as an action is, under the same guards.

const { perform } = require('../actions');
const { checked } = require('../actions/arguments');
const { goTo } = require('../actions/goTo');
const { dig, isDeadly, uncover } = require('../blocks/dig');
const { hold } = require('../inventory/inventory');
const { open } = require('../blocks/stations');
const { feet } = require('../perception/terrain');
const { near, travel } = require('../movement/walk');
const { close } = require('../inventory/windows');

const SECONDS = 300;
const REACH = 3;

const moves = {
  /** @type {(ctx: Context, item: string, where: import('mineflayer').EquipmentDestination) => Promise<void>} */
  hold,
  /** @type {(ctx: Context, cell: Vec3) => Promise<void>} */
  async digAt(ctx, cell) {
    await moves.walkNear(ctx, cell, REACH);
    if (!(await uncover(ctx, cell)) || isDeadly(ctx.bot, cell))
      throw new Error(`cannot safely dig at ${cell}`);
    await dig(ctx, cell, true);
  },
  /** @type {(ctx: Context, cell: Vec3, range: number) => Promise<void>} */
  async walkNear(ctx, cell, range) {
    if (range < 1) return goTo(ctx, cell);
    if (!(await travel(ctx, near(cell, Math.max(range, 1.5))))) throw new Error(`found no way to ${cell}`);
  },
  /** @type {(ctx: Context, column: Vec3, range: number) => Promise<void>} at whatever height */
  async walkOver(ctx, column, range) {
    const away = (/** @type {Vec3} */ cell) => cell.xzDistanceTo(column);
    if (await travel(ctx, { heuristic: (cell) => 2 * away(cell), isEnd: (cell) => away(cell) <= range }))
      return;
    throw new Error(`found no way to x=${column.x}, z=${column.z}, and stopped at ${feet(ctx.bot)}`);
  },
  /** @type {(ctx: Context) => Promise<string>} */
  async lookInChest(ctx) {
    const { window } = await open(ctx, 'chest');
    const stacks = window.containerItems().map(({ name, count }) => `${count} ${name}`);
    await close(ctx, window);
    return `the chest holds ${stacks.join(', ') || 'nothing'}`;
  },
};

/** @type {Record<string, string[]>} */
const PARAMETERS = {
  hold: ['item', 'text'],
  digAt: ['position'],
  walkNear: ['position', 'number'],
  walkOver: ['position', 'number'],
  lookInChest: [],
};

/** @type {import('../sandbox/skill').Prepare} */
function prepareMove(reflexes, ctx, name, given) {
  const args = PARAMETERS[name].map((type, index) => checked(ctx.bot, type, given[index]));
  const action = { ...moves, seconds: () => SECONDS };
  return () => reflexes.guard({ ...ctx, call: {} }, (attempt) => perform(attempt, name, args, action));
}

module.exports = { prepareMove };
