// What each bot of a crew is going for. A claim is a file that holds the bot's name: only one process can create
// it, and nothing has to pass through Python, which clears a bot's claims when its process ends.

let folder = '';

/** @param {string} path */
function keepClaimsIn(path) {
  folder = path;
}

module.exports = { keepClaimsIn, claimsFolder: () => folder };
