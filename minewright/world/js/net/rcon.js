// Source RCON on loopback. A packet is its length, an id and a type (little-endian int32s), text and two zeros.

const { once } = require('node:events');
const { createServer } = require('node:net');

const [RESPONSE, COMMAND, LOGIN_RESPONSE, LOGIN] = [0, 2, 2, 3];
const [SHORTEST, LONGEST] = [10, 1456];

/** @param {number} id @param {number} type @param {string} body */
function packet(id, type, body) {
  const bytes = Buffer.concat([Buffer.alloc(12), Buffer.from(body), Buffer.alloc(2)]);
  bytes.writeInt32LE(bytes.length - 4, 0);
  bytes.writeInt32LE(id, 4);
  bytes.writeInt32LE(type, 8);
  return bytes;
}

/** @param {string} password @param {(command: string) => string} run @returns {Promise<number>} the port */
async function openRcon(password, run) {
  const server = createServer({ noDelay: true }, (socket) => {
    let unread = Buffer.alloc(0);
    let trusted = false;

    /** @param {number} id @param {number} type @param {string} body */
    const answer = (id, type, body) => {
      if (type === LOGIN) trusted = body === password;
      if (!trusted) return packet(-1, LOGIN_RESPONSE, '');
      if (type === LOGIN) return packet(id, LOGIN_RESPONSE, '');
      return packet(id, RESPONSE, type === COMMAND ? run(body) : `Unknown request ${type.toString(16)}`);
    };

    socket.on('error', () => socket.destroy());
    socket.on('data', (/** @type {Buffer} */ bytes) => {
      unread = Buffer.concat([unread, bytes]);
      while (unread.length >= 4) {
        const length = unread.readInt32LE(0);
        if (length < SHORTEST || length > LONGEST) return socket.destroy();
        if (unread.length < length + 4) return;
        socket.write(
          answer(unread.readInt32LE(4), unread.readInt32LE(8), unread.toString('utf8', 12, length + 2)),
        );
        unread = unread.subarray(length + 4);
      }
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

module.exports = { openRcon };
