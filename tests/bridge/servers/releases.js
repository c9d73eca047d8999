// Stand-ins for servers of other releases than the embedded world's, each on a port. They send a void to stand in.

const { once } = require('node:events');
const minecraftData = require('minecraft-data');
const { createServer } = require('minecraft-protocol');
const chunkFor = require('prismarine-chunk');
const nbt = require('prismarine-nbt');

const PACKS = ['8ef4746b-93b7-3c32-9dcb-b375016c114d', '11111111-2222-3333-4444-555555555555'];
const LOADED = 0;
const NO_ITEM = { present: false, itemCount: 0 };

function letIn(client, changes = {}) {
  const { loginPacket, version } = minecraftData(client.version);
  const worldState = loginPacket.worldState && { ...loginPacket.worldState, gamemode: 'survival' };
  client.write('login', { ...loginPacket, gameMode: 0, worldState, ...changes });
  client.write('position', {
    x: 8,
    y: 200,
    z: 8,
    dx: 0,
    dy: 0,
    dz: 0,
    yaw: 0,
    pitch: 0,
    flags: {},
    teleportId: 1,
  });
  const chunkData = new (chunkFor(version.minecraftVersion))().dump();
  const lists =
    'blockEntities skyLightMask blockLightMask emptySkyLightMask emptyBlockLightMask skyLight blockLight';
  const empty = Object.fromEntries(lists.split(' ').map((name) => [name, []]));
  for (const x of [-1, 0, 1])
    for (const z of [-1, 0, 1])
      client.write('map_chunk', { x, z, heightmaps: nbt.comp({}), chunkData, ...empty });
  client.write('window_items', { windowId: 0, stateId: 0, items: [], carriedItem: NO_ITEM });
  client.write('update_time', { age: [0, 0], time: [0, 1000], tickDayTime: true });
  client.write('update_health', { health: 20, food: 20, foodSaturation: 5 });
}

const varint = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)]);

/** A potion and then 3 sticks, byte by byte, since minecraft-data would write its own mistake. */
const givesPotion = (ending) => (server) =>
  server.on('playerJoin', (client) => {
    const { itemsByName, protocol } = minecraftData(client.version);
    const idOf = (mapper, name) =>
      Number(Object.entries(mapper[1].mappings).find(([, it]) => it === name)[0]);
    const packet = idOf(protocol.play.toClient.types.packet[1][0].type, 'window_items');
    const contents = [idOf(protocol.types.SlotComponentType, 'potion_contents'), 1, 5, 0, 0, ...ending];
    const potion = [1, ...varint(itemsByName.potion.id), 1, 0, ...contents];
    const sticks = [3, ...varint(itemsByName.stick.id), 0, 0];
    client.once('teleport_confirm', () =>
      client.writeRaw(Buffer.from([packet, 0, 1, 11, ...Array(9).fill(0), ...potion, ...sticks, 0])),
    );
    letIn(client);
  });

/** Paper holds the player until each pack is answered by its own id. */
const offers = (client, uuid, then) => {
  client.write('add_resource_pack', { uuid, url: 'http://127.0.0.1:1/pack.zip', hash: '', forced: true });
  client.on('resource_pack_receive', (answer) => answer.uuid === uuid && answer.result === LOADED && then());
};
const wantsPacks = (server) =>
  server
    .on('login', (client) => {
      const [configure] = client.listeners('login_acknowledged');
      client.removeAllListeners('login_acknowledged').once('login_acknowledged', () => {
        client.state = 'configuration';
        offers(client, PACKS[0], configure);
      });
    })
    .on('playerJoin', (client) => offers(client, PACKS[1], () => letIn(client)));

/** Velocity echoes a ping's version, passes on the kick of the server behind it, and takes a login every 3 s. */
const proxyFor = (version, reason) => (server, options) => {
  const loggedIn = new Map();
  options.beforePing = (status, { protocolVersion }) => ({
    ...status,
    version: { name: 'Velocity 1.7.2-99.1', protocol: protocolVersion },
  });
  server.on('playerJoin', (client) => {
    const kick = (text) => client.write('kick_disconnect', { reason: text });
    const tooFast = Date.now() < loggedIn.get(client.username) + 3000;
    loggedIn.set(client.username, Date.now());
    if (tooFast) kick(nbt.string('You are logging in too fast, try again later.'));
    else if (client.protocolVersion === minecraftData(version)?.version.version) letIn(client);
    else
      kick(
        nbt.comp({ text: nbt.string('Unable to connect to lobby: '), extra: nbt.list(nbt.comp([reason])) }),
      );
  });
};
const paperKick = (version) => ({ text: nbt.string(`Outdated client! Please use ${version}`) });
const vanillaKick = (version) => ({
  translate: nbt.string('multiplayer.disconnect.incompatible'),
  with: nbt.list({ type: 'string', value: [version] }),
});

/** A world under a name of the server's own. */
const named = (worldName, changes) => (server) =>
  server.on('playerJoin', (client) => letIn(client, { worldName, ...changes }));
const sky = (effects) => {
  const { dimension } = minecraftData('1.18.2').loginPacket;
  return { dimension: { ...dimension, value: { ...dimension.value, effects: nbt.string(effects) } } };
};

const KINDS = {
  'potion 1.20.6': ['1.20.6', givesPotion([])],
  'potion 1.21.1': ['1.21.1', givesPotion([])],
  'potion 1.21.3': ['1.21.3', givesPotion([0])],
  packs: ['1.20.4', wantsPacks],
  paperProxy: [false, proxyFor('1.20.6', paperKick('1.20.6'))],
  vanillaProxy: [false, proxyFor('1.20.6', vanillaKick('1.20.6'))],
  muteProxy: [false, proxyFor('1.20.6', { text: nbt.string('Wrong version') })],
  newProxy: [false, proxyFor('99.1', paperKick('99.1'))],
  'nether 1.18.2': ['1.18.2', named('minecraft:hell', sky('minecraft:the_nether'))],
  'overworld 1.18.2': ['1.18.2', named('minecraft:netherlands', sky('minecraft:overworld'))],
  'end 1.20.4': ['1.20.4', named('minecraft:void', { worldType: 'minecraft:the_end' })],
  'caves 1.20.4': ['1.20.4', named('minecraft:mines', { worldType: 'minecraft:overworld_caves' })],
};

async function main() {
  const ports = {};
  for (const [kind, [version, behave]] of Object.entries(KINDS)) {
    const options = {
      host: '127.0.0.1',
      port: 0,
      version,
      'online-mode': false,
      hideErrors: true,
      validateChannelProtocol: false,
    };
    const server = createServer(options);
    server.on('login', (client) => {
      options.registryCodec = minecraftData(client.version).loginPacket.dimensionCodec;
    });
    behave(server, options);
    await once(server, 'listening');
    ports[kind] = server.socketServer.address().port;
  }
  console.log(`ready ${JSON.stringify(ports)}`);
  process.stdin.on('end', () => process.exit()).resume();
}
main();
