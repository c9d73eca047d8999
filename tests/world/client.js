// A plain mineflayer client for tests. Each line of input is the body of an async function to run, as JSON;
// each line of output is what it returned or threw.

const clock = require('../../minewright/system/clock');

clock.install();

const { once } = require('node:events');
const { createInterface } = require('node:readline');
const mineflayer = require('mineflayer');
const { Vec3 } = require('vec3');
const { declineLight } = require('../../minewright/bridge/js/runtime/packets');

const [port, username, speed] = process.argv.slice(2);
const AsyncFunction = (async () => {}).constructor;
const answer = (reply) => process.stdout.write(`${JSON.stringify(reply)}\n`);
console.log = console.error;

const bot = mineflayer.createBot({
  host: '127.0.0.1',
  port: Number(port),
  username,
  version: '1.20.4',
  checkTimeoutInterval: 3_600_000,
  validateChannelProtocol: false,
});
declineLight(bot);

/** Waits for a condition, for up to 30 real seconds, and returns its value. */
async function until(condition) {
  const deadline = clock.real.now() + 30_000;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (clock.real.now() > deadline) throw new Error(`Never came true: ${condition}`);
    await new Promise((resolve) => clock.real.setTimeout(resolve, 2));
  }
}

/** Returns once the server has handled all that was sent, and sent the open window afresh. */
async function sync() {
  // A full window may already be on its way, so a refused command marks the end of the queue.
  const answered = once(bot, 'messagestr');
  bot._syncWindow(bot.currentWindow ?? bot.inventory).catch(() => {});
  bot._client.write('chat_command', {
    command: 'sync',
    timestamp: 0n,
    salt: 0n,
    argumentSignatures: [],
    messageCount: 0,
    acknowledged: Buffer.alloc(3),
  });
  await answered;
}

/** Waits until the server has run at least this many ticks. */
async function ticks(count) {
  await sync();
  await once(bot, 'time');
  const end = bot.time.age + count;
  await until(() => bot.time.age >= end);
}

const describe = (item) => item && [item.name, item.count];

/** Whether a multi_block_change names a cell. */
const mentions = ({ chunkCoordinates, records }, { x, y, z }) =>
  new Vec3(x >> 4, y >> 4, z >> 4).equals(chunkCoordinates) &&
  records.some((record) => (record & 4095) === (((x & 15) << 8) | ((z & 15) << 4) | (y & 15)));

const scope = {
  bot,
  Vec3,
  once,
  until,
  sync,
  ticks,
  setSpeed: clock.setSpeed,
  /** The centre of the scene. Tests move it. */
  origin: new Vec3(0, 0, 0),
  at: (x, y, z) => scope.origin.offset(x, y, z),
  block: (x, y, z) => bot.blockAt(scope.at(x, y, z)),
  item: (name) => bot.inventory.items().find((stack) => stack.name === name),
  /** The stacks on the ground nearby, as [name, count]. What each is comes a packet after it does. */
  drops: () =>
    Object.values(bot.entities)
      .filter((entity) => entity.name === 'item' && entity.position.distanceTo(scope.origin) < 30)
      .filter((entity) => entity.metadata.length > 0)
      .map((entity) => describe(entity.getDroppedItem())),
  /** The open window's filled slots, and its cursor, as the server has them. */
  slots: async () => {
    await sync();
    const window = bot.currentWindow ?? bot.inventory;
    const filled = [...window.slots.entries(), ['cursor', window.selectedItem]].filter(([, item]) => item);
    return Object.fromEntries(filled.map(([slot, item]) => [slot, describe(item)]));
  },
  /** Sends one step of a dig: 0 starts, 1 gives up, 2 finishes. 3 drops the held stack and 4 one of it. */
  dig: (status, location) => bot._client.write('block_dig', { status, location, face: 1, sequence: 0 }),
  /** Right-clicks the top of a block, or another face in the protocol's numbering, and waits for the outcome. */
  use: async (location, direction = 1) => {
    const cursor = { cursorX: 0.5, cursorY: 0.5, cursorZ: 0.5 };
    bot._client.write('block_place', {
      hand: 0,
      location,
      direction,
      ...cursor,
      insideBlock: false,
      sequence: 0,
    });
    await once(bot._client, 'acknowledge_player_digging');
    await sync();
  },
  /** Resolves, with the world's age, when the server next tells of that block. */
  changed: (position) =>
    new Promise((resolve) => {
      const told = (packet, { name }) => {
        const one = name === 'block_change' && position.equals(packet.location);
        const many = name === 'multi_block_change' && mentions(packet, position);
        if (!one && !many) return;
        bot._client.off('packet', told);
        resolve(bot.time.age);
      };
      bot._client.on('packet', told);
    }),
  /** Resolves, with the world's age, at the next such packet. The age comes every 20 ticks. */
  ageAt: (packet) => new Promise((resolve) => bot._client.once(packet, () => resolve(bot.time.age))),
  /** Turns to a point, and waits until the server knows. */
  face: async (point) => {
    await bot.lookAt(point, true);
    await bot.waitForTicks(2);
  },
  /** The names, or one property, of `count` blocks in a row towards the east. */
  row: (x, y, z, count, property) =>
    Array.from({ length: count }, (_, i) => scope.block(x + i, y, z)).map((block) =>
      property ? (block.getProperties()[property] ?? null) : block.name,
    ),
  /** Sends a click with no guess at its outcome. */
  click: (slot, mouseButton = 0, mode = 0, claims = {}) =>
    bot._client.write('window_click', {
      windowId: (bot.currentWindow ?? bot.inventory).id,
      stateId: -1,
      slot,
      mouseButton,
      mode,
      changedSlots: [],
      cursorItem: { present: false },
      ...claims,
    }),
};

async function main() {
  await once(bot, 'spawn');
  await until(() => bot.blockAt(bot.entity.position));
  clock.setSpeed(Number(speed));
  answer({});
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      answer({
        value: await new AsyncFunction(...Object.keys(scope), JSON.parse(line))(...Object.values(scope)),
      });
    } catch (error) {
      answer({ error: error.stack });
    }
  }
  process.exit(0);
}

main();
