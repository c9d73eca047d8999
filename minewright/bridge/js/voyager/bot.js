// The part of mineflayer's bot, and of its pathfinder's goals, that Voyager's skills use. It runs in QuickJS.

/** @typedef {{ name: string, type: number, position: Vec3 }} Thing an item, a block or an entity */

/** @param {import('./dialect').Means} means */
function imitateBot({ act, move, inTurn, bot: own, ask, only, lacks, mcData, Vec3 }) {
  /** @type {string | undefined} what the skill took in hand, which digging or a reflex may have put away */
  let chosen;
  /** @type {Vec3 | undefined} */
  let lookedAt;

  /** @type {(item?: string) => string} */
  function held(item = chosen ?? ask('self').heldItem?.name) {
    if (item) return item;
    const error = new Error('the bot does not hold the item for this; get one first');
    lacks.add(error);
    throw error;
  }

  /** @type {(item: number | string | Thing | null) => Thing | null} */
  const findInventoryItem = (item) =>
    ask('items').find((/** @type {Thing} */ { name, type }) =>
      [name, type].includes(Object(item).name ?? item),
    ) ?? null;

  const deeds = {
    /** @type {(item: Thing | number | null, where?: string) => Promise<void>} */
    async equip(item, where) {
      const name = held((typeof item === 'number' ? Object(mcData).items[item] : item)?.name ?? '');
      await move('hold', name, where ?? 'hand');
      if ((where ?? 'hand') === 'hand') chosen = name;
    },
    consume: async () => act.eat(held()),
    fish: async () => act.use('fishing_rod'),
    dig: async (/** @type {Thing} */ block) => move('digAt', block),
    async lookAt(/** @type {Vec3} */ point) {
      lookedAt = point;
    },
    async activateItem() {
      const aimed = /^((water|lava)_)?bucket$/.test(held());
      await act.use(held(), aimed ? lookedAt : undefined);
      // A bucket has become another item.
      if (aimed) chosen = undefined;
    },
    activateBlock: async (/** @type {Thing} */ block) => act.use(held(), block),
    useOn: async (/** @type {Thing} */ mob) => act.use(held(), mob.name),
    /** @type {(against: Thing, face: Vec3) => Promise<unknown>} */
    placeBlock: async (against, face) => act.place(held(), against.position.plus(face)),
  };

  /** @type {(goal: { x: number, y?: number, z: number, range: number }) => Promise<unknown>} */
  const goto = async ({ x, y, z, range }) =>
    y === undefined ? move('walkOver', new Vec3(x, 0, z), range) : move('walkNear', new Vec3(x, y, z), range);

  /** @type {(aim: (...args: any[]) => object) => Function} a class, whose objects `aim` fills in */
  const goal = (aim) =>
    class {
      constructor(/** @type {unknown[]} */ ...args) {
        Object.assign(this, aim(...args));
      }
    };
  const GoalLookAtBlock = goal((position) => ({ ...position, range: 3 }));
  const goals = {
    GoalBlock: goal((x, y, z) => ({ x, y, z, range: 0 })),
    GoalGetToBlock: goal((x, y, z) => ({ x, y, z, range: 1 })),
    GoalNear: goal((x, y, z, range) => ({ x, y, z, range })),
    GoalXZ: goal((x, z) => ({ x, z, range: 0 })),
    GoalNearXZ: goal((x, z, range) => ({ x, z, range })),
    GoalFollow: goal(({ position }, range) => ({ ...position, range })),
    GoalLookAtBlock,
    GoalPlaceBlock: GoalLookAtBlock,
  };

  const added = {
    ...Object.fromEntries(
      Object.entries(deeds).map(([name, deed]) => [name, inTurn(/** @type {never} */ (deed))]),
    ),
    inventory: only('bot.inventory', { ...Object(own).inventory, findInventoryItem }),
    pathfinder: only('bot.pathfinder', { goto: inTurn(goto) }),
  };
  const members = { ...Object.getOwnPropertyDescriptors(own), ...Object.getOwnPropertyDescriptors(added) };
  return { bot: only('bot', Object.defineProperties({}, members)), goals };
}

module.exports = { imitateBot };
