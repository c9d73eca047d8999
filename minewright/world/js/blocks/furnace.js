// The inside of a furnace, smoker or blast furnace.

const { nameAt, withProperties } = require('./blocks');
const { schedule } = require('./reactions');
const { stackSize, withCount } = require('../items/stacks');
const { REMAINDERS } = require('../tables/ingredients');
const { COOKING_TICKS, FUELS, FURNACES } = require('../tables/smelting');

/** @typedef {{stacks: (Stack | null)[], burning: number, burnTime: number, cooked: number, cooking?: string}} Contents times are in ticks */

const [INPUT, FUEL, OUTPUT] = [0, 1, 2];

/** @param {Stack | null} stack */
const burnTicks = (stack) => (stack && FUELS.find(([fuel]) => fuel.test(stack.name))?.[1]) ?? 0;

class Furnace {
  /** @param {import('../world').World} world @param {import('vec3').Vec3} position */
  constructor(world, position) {
    this.world = world;
    this.position = position;
    this.kind = FURNACES[nameAt(world, position)];
    this.cookTime = COOKING_TICKS / this.kind.pace;
    /** @type {Contents} */
    const blank = { stacks: [null, null, null], burning: 0, burnTime: 0, cooked: 0 };
    this.contents = world.blockEntity(position, blank);
  }

  /** The name of what it makes of a stack. @param {Stack | null} stack */
  resultOf(stack) {
    const recipe = stack && this.kind.recipes.find(([input]) => input.test(stack.name));
    return recipe ? stack.name.replace(...recipe) : undefined;
  }

  /** Has it tick again. A cold furnace sleeps until a slot changes. Another input starts from nothing. */
  wake() {
    const { contents } = this;
    const cooking = contents.stacks[INPUT]?.name;
    if (cooking !== contents.cooking) Object.assign(contents, { cooking, cooked: 0 });
    schedule(this.world, this.position, 1);
  }

  tick() {
    const { contents, world, position } = this;
    const [input, fuel, output] = contents.stacks;
    const result = this.resultOf(input);
    const ready =
      input && result && (!output || (output.name === result && output.count < stackSize(output)));
    if (contents.burning > 0) contents.burning--;
    if (ready && fuel && contents.burning === 0) this.#kindle(fuel);

    if (ready && contents.burning > 0) {
      contents.cooked = (contents.cooked + 1) % this.cookTime;
      if (contents.cooked === 0) {
        contents.stacks[INPUT] = withCount(input, input.count - 1);
        contents.stacks[OUTPUT] = { name: result, count: (output?.count ?? 0) + 1 };
      }
    } else {
      // Only a furnace that has run out of fuel cools by degrees.
      contents.cooked = contents.burning > 0 || fuel ? 0 : Math.max(0, contents.cooked - 2);
    }
    world.setBlock(position, withProperties(world.getBlock(position), { lit: contents.burning > 0 }));
    if (contents.burning > 0 || contents.cooked > 0) this.wake();
  }

  /** @param {Stack} fuel */
  #kindle(fuel) {
    const { contents } = this;
    contents.burning = contents.burnTime = Math.floor(burnTicks(fuel) / this.kind.pace);
    if (contents.burning === 0) return;
    const remainder = REMAINDERS[fuel.name];
    contents.stacks[FUEL] = remainder ? { name: remainder, count: 1 } : withCount(fuel, fuel.count - 1);
  }
}

exports.FUEL = FUEL;
exports.Furnace = Furnace;
exports.INPUT = INPUT;
exports.OUTPUT = OUTPUT;
exports.burnTicks = burnTicks;
