// Stand-ins for what a vanilla 1.20.4 server does and the embedded world does not, each on a port. They send what
// vanilla sends. Those that let the bot in pass the game on from the world whose port is the argument.

const { once } = require('node:events');
const { createClient, createServer } = require('minecraft-protocol');
const { Vec3 } = require('vec3');

const VERSION = '1.20.4';
const world = {
  host: '127.0.0.1',
  port: Number(process.argv[2]),
  version: VERSION,
  keepAlive: false,
  validateChannelProtocol: false,
};
const key = (name, ...values) => ({ translate: `multiplayer.disconnect.${name}`, with: values });

/** Takes over a connection once the player has given a name. */
const atLogin = (act) => (server) =>
  server.on('connection', (client) => {
    client.removeAllListeners('login_start');
    client.on('login_start', () => act(client, server));
  });
const kick = (client, reason) => client.end('', JSON.stringify(reason));
const kicks = (reason) => atLogin((client) => kick(client, reason));

/** The handshake of online mode, as it ends when Mojang does not know the player. */
const online = atLogin((client, { serverKey }) => {
  serverKey.setOptions({ encryptionScheme: 'pkcs1', environment: 'browser' });
  const publicKey = serverKey.exportKey('pkcs8-public-der');
  client.write('encryption_begin', { serverId: '', publicKey, verifyToken: Buffer.alloc(4) });
  client.once('encryption_begin', ({ sharedSecret }) => {
    client.setEncryption(serverKey.decrypt(sharedSecret));
    kick(client, key('unverified_username'));
  });
});

/** `meddle` sees each packet of the game in either direction, and returns true if it is not to be passed on. */
const passesOn = (meddle) => (server) =>
  server.on('playerJoin', (player) => {
    const game = createClient({ ...world, username: player.username });
    for (const [from, to] of [
      [player, game],
      [game, player],
    ]) {
      from.on('packet', (data, { name, state }, bytes) => {
        if (state === 'play' && to.state === 'play' && !meddle(name, data, player)) to.writeRaw(bytes);
      });
      from.on('end', () => to.end()).on('error', () => to.end());
    }
  });

const inMode = (gameMode) =>
  passesOn((name, data, player) => {
    if (name === 'login') player.write(name, { ...data, gameMode });
    return name === 'login';
  });

/** Vanilla says nothing: it acknowledges the dig, and the block stays. */
let spawn;
const spawnProtection = passesOn((name, { location, sequence }, player) => {
  if (name === 'spawn_position') spawn = new Vec3(location.x, 0, location.z);
  if (name !== 'block_dig') return false;
  const { x, z } = spawn.minus(location).abs();
  if (Math.max(x, z) > 16) return false;
  player.write('acknowledge_player_digging', { sequenceId: sequence });
  return true;
});

const namesEveryMob = passesOn((name, data, player) => {
  if (name !== 'spawn_entity') return false;
  const value = { type: 'string', value: 'Daisy' };
  player.write(name, data);
  player.write('entity_metadata', {
    entityId: data.entityId,
    metadata: [{ key: 2, type: 'optional_component', value }],
  });
  return true;
});

const answersAs = (version) => (_, options) => {
  options.beforePing = (status) => ({ ...status, version });
};

const KINDS = {
  old: answersAs({ name: '1.12.2', protocol: 340 }),
  new: answersAs({ name: 'Paper 99.1', protocol: 9999 }),
  online,
  whitelist: kicks(key('not_whitelisted')),
  paperWhitelist: kicks({ text: 'You are not whitelisted on this server!' }),
  ban: kicks(key('banned.reason', 'No bots')),
  full: kicks(key('server_full')),
  other: kicks({ text: 'Back\nat \u001b[31mnoon' }),
  creative: inMode(1),
  adventure: inMode(2),
  spectator: inMode(3),
  spawnProtection,
  namesEveryMob,
  ipv6: passesOn(() => false),
};

async function main() {
  const ports = {};
  for (const [kind, behave] of Object.entries(KINDS)) {
    const options = {
      ...world,
      host: kind === 'ipv6' ? '::1' : world.host,
      port: 0,
      'online-mode': false,
      hideErrors: true,
    };
    const server = createServer(options);
    behave(server, options);
    // Not every machine has IPv6.
    ports[kind] = await once(server, 'listening').then(
      () => server.socketServer.address().port,
      () => null,
    );
  }
  console.log(`ready ${JSON.stringify(ports)}`);
  process.stdin.on('end', () => process.exit()).resume();
}
main();
