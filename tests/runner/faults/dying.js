// Loaded into Node by dying.py. In place of one of the bot's clicks on a block, it kills the command and the bot.

// By its whole path, as the checkout's own node_modules has another copy.
const Client = require(`${process.env.NODE_PATH}/minecraft-protocol/src/client`);

const [command, fatal] = process.env.DYING.split(' ').map(Number);
const { write } = Client.prototype;
let clicks = 0;

Client.prototype.write = function (name, fields) {
  if (name === 'block_place' && ++clicks === fatal)
    for (const victim of [command, process.pid]) process.kill(victim, 'SIGKILL');
  return write.call(this, name, fields);
};
