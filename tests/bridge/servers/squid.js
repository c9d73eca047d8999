// Stock flying-squid, in survival and on loopback. It prints its port, and exits when its input closes.

const { createMCServer } = require('flying-squid');
const stock = require('flying-squid/config/default-settings.json');

const server = createMCServer({
  ...stock,
  version: process.argv[2],
  host: '127.0.0.1',
  port: 0,
  'online-mode': false,
  gameMode: 0,
  generation: { name: 'superflat', options: {} },
  'view-distance': 3,
  worldFolder: undefined,
  logging: false,
  noConsoleOutput: true,
});
server.on('ready', () => console.log(`\nready ${server.listeningPort}`));
process.stdin.on('end', () => process.exit());
