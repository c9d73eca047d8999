// A client that keeps what the game would draw by, and shares no code with the server. Each line of input is a
// chunk's [x, z]. The answer is what it holds of that chunk, once all that the server has sent has arrived.

const { once } = require('node:events');
const { createInterface } = require('node:readline');
const { createClient } = require('minecraft-protocol');
const BitArray = require('prismarine-chunk/src/pc/common/BitArrayNoSpan');
const { blocksByStateId } = require('minecraft-data')('1.20.4');
const ChunkColumn = require('prismarine-chunk')('1.20.4');

const client = createClient({
  host: '127.0.0.1',
  port: Number(process.argv[2]),
  username: process.argv[3],
  version: '1.20.4',
  validateChannelProtocol: false,
});
const chunks = new Map();
const relit = [];

client.on('position', ({ teleportId }) => client.write('teleport_confirm', { teleportId }));
client.on('map_chunk', (packet) => chunks.set(`${packet.x},${packet.z}`, { packet, light: packet }));
client.on('unload_chunk', ({ chunkX, chunkZ }) => chunks.delete(`${chunkX},${chunkZ}`));
client.on('update_light', (packet) => {
  chunks.get(`${packet.chunkX},${packet.chunkZ}`).light = packet;
  relit.push([packet.chunkX, packet.chunkZ]);
});

/** Each section as base64, or null if it is in neither mask. prismarine-chunk would mirror each row of 16. */
function sections([lit = [0, 0]], [dark = [0, 0]], arrays) {
  const left = [...arrays];
  return Array.from({ length: 26 }, (_, i) => {
    const bytes = lit[1] & (1 << i) ? left.shift() : dark[1] & (1 << i) ? Array(2048).fill(0) : null;
    return bytes && Buffer.from(bytes).toString('base64');
  });
}

function describe({ packet, light }) {
  const column = new ChunkColumn({ minY: -64, worldHeight: 384 });
  column.load(packet.chunkData);
  const states = Uint16Array.from({ length: 384 * 256 }, (_, i) =>
    column.getBlockStateId({ x: i & 15, y: (i >> 8) - 64, z: (i >> 4) & 15 }),
  );
  const heights = Object.entries(packet.heightmaps.value).map(([name, { value }]) => {
    const packed = BitArray.fromLongArray(value, 9);
    return [name, { longs: value.length, values: Array.from({ length: 256 }, (_, i) => packed.get(i)) }];
  });
  return {
    states: Buffer.from(states.buffer).toString('base64'),
    kinds: Object.fromEntries([...new Set(states)].map((state) => [state, blocksByStateId[state]])),
    sky: sections(light.skyLightMask, light.emptySkyLightMask, light.skyLight),
    block: sections(light.blockLightMask, light.emptyBlockLightMask, light.blockLight),
    heights: Object.fromEntries(heights),
  };
}

async function main() {
  await once(client, 'update_health');
  for await (const line of createInterface({ input: process.stdin })) {
    // A refused command marks the end of the queue.
    client.write('chat_command', {
      ...{ command: 'sync', timestamp: 0n, salt: 0n, argumentSignatures: [] },
      ...{ messageCount: 0, acknowledged: Buffer.alloc(3) },
    });
    await once(client, 'system_chat');
    const chunk = chunks.get(String(JSON.parse(line)));
    console.log(JSON.stringify({ count: chunks.size, relit, ...(chunk && describe(chunk)) }));
  }
  process.exit(0);
}

main();
