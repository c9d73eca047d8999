// Voyager's primitives, in terms of the actions. It runs in QuickJS.

/** @typedef {(bot: unknown, ...args: any[]) => Promise<unknown>} Primitive */

/** @param {import('./dialect').Means} means */
function primitives({ act, move, inTurn, ask, log, Vec3 }) {
  const STRIDE = 12;
  const LONGEST_SEARCH_SECONDS = 1200;
  const STATION = /^(crafting_table|furnace)$/;
  /** @type {Map<string, boolean>} the stations that were put down, and whether each has been worked at since */
  const stations = new Map();

  const have = (/** @type {string} */ item) => Number(act.have(item));

  /**
   * Voyager's skills count on going on after a primitive has failed. A wrong argument still throws, as an
   * action refuses it before there is a promise.
   * @type {(action: Promise<unknown>) => Promise<boolean>}
   */
  const tried = (action) =>
    action.then(
      () => true,
      (error) => {
        log(error.message);
        return false;
      },
    );

  /** @param {string} station */
  const workAt = (station) => stations.has(station) && stations.set(station, true);

  /** @type {(action: 'take' | 'store') => Primitive} */
  const withChest = (action) => async (_, position, items) => {
    if (!(await tried(move('walkNear', position, 2)))) return;
    for (const [item, count] of Object.entries(items)) await tried(act[action]({ [item]: count }));
  };

  /** @type {Record<string, Primitive>} */
  const deeds = {
    async mineBlock(_, block, count = 1) {
      await tried(act.mine(block, count));
    },
    async craftItem(_, item, times = 1) {
      workAt('crafting_table');
      // Asking for one more runs the recipe once, however many it makes.
      for (let time = 0; time < times; time++) if (!(await tried(act.craft(item, have(item) + 1)))) return;
    },
    async smeltItem(_, input, fuel, count = 1) {
      const product = ask('smeltsInto', input);
      if (!product) throw new Error(`smeltItem: a furnace makes nothing of ${input}`);
      workAt('furnace');
      // As many as there are, but at least one, so that the action says what is missing.
      const more = Math.min(count, have(input) || 1);
      await tried(act.smelt(product, have(product) + more, { input, fuel }));
    },
    async placeItem(_, item, position) {
      if (!STATION.test(item)) return void (await tried(act.place(item, position)));
      // Any place will do for a station, and with none held `place` finds the one that still stands.
      const had = have(item);
      if (!had || !(await tried(act.place(item, position)))) await tried(act.place(item));
      if (have(item) < had) stations.set(item, false);
    },
    async killMob(_, mob) {
      await tried(act.attack(mob));
    },
    getItemFromChest: withChest('take'),
    depositItemIntoChest: withChest('store'),
    async checkItemInsideChest(_, position) {
      if (await tried(move('walkNear', position, 2))) await tried(move('lookInChest').then(log));
    },
  };

  const stride = inTurn(async (/** @type {Vec3} */ { x, y, z }) => {
    const from = ask('self').position;
    if (y) await tried(y < 0 ? act.digDown(from.y - STRIDE / 2) : act.goUp());
    if (x || z) await tried(move('walkOver', from.plus(new Vec3(x, 0, z).scaled(STRIDE)), 3));
    return ask('self').position.distanceTo(from) >= 1;
  });

  /** @type {Primitive} */
  async function exploreUntil(_, direction, seconds = 60, look = () => false) {
    const deadline = Date.now() + 1000 * Math.min(seconds, LONGEST_SEARCH_SECONDS);
    do {
      const found = await look();
      if (found) return found;
    } while (Date.now() < deadline && (await stride(direction)));
    log('exploreUntil: found nothing');
    return null;
  }

  /** Voyager hands a station back by command after each skill. One that was only put down is left there. */
  const packUp = inTurn(async () => {
    for (const [station, used] of stations) if (used) await tried(act.pickUp(station));
    stations.clear();
  });

  const words = Object.fromEntries(Object.entries(deeds).map(([name, deed]) => [name, inTurn(deed)]));
  return { words: { ...words, exploreUntil }, packUp };
}

module.exports = { primitives };
