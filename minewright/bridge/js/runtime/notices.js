// Lines for the person at the terminal, kept until Python fetches them.

const MAX_WAITING = 32;

/** @type {string[]} */
const waiting = [];

/** @param {string} text one line, which waits only once however often it is given */
function notice(text) {
  if (!waiting.includes(text)) waiting.push(text);
  if (waiting.length > MAX_WAITING) waiting.shift();
}

module.exports = { notice, notices: () => waiting.splice(0) };
