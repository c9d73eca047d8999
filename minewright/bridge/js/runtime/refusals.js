// Why a server will not let the bot play, with the cure.

const chatFor = /** @type {typeof import('prismarine-chat').default} */ (
  /** @type {unknown} */ (require('prismarine-chat'))
);

/**
 * Vanilla kicks with a translation key, and Paper and the proxies with English.
 * @type {[RegExp, (name: string, said: string) => string][]}
 */
const KICKS = [
  [
    /disconnect\.(ip_)?banned|(are|is) banned/i,
    (name, said) => `${name} is banned (${said}); an operator can undo that with /pardon or /pardon-ip`,
  ],
  [
    /unverified_username|verify username|not authenticated with/i,
    () =>
      'the server is in online mode; add --auth microsoft, or set online-mode=false in its server.properties',
  ],
  [
    /missing_public_key/,
    () => 'the server wants signed chat; set enforce-secure-profile=false in its server.properties',
  ],
  [
    /white.?list/i,
    (name) => `${name} is not on the whitelist; run "whitelist add ${name}" in the server's console`,
  ],
  [
    /server_full|server is full/i,
    () => 'the server is full; wait for a place, or raise max-players in its server.properties',
  ],
  [
    /duplicate_login|name_taken|another location|already connected/,
    () => 'another player joined under the same name; choose another with --username',
  ],
  [
    /disconnect\.flying|flying is not enabled/i,
    () => 'the server took the bot for flying; set allow-flight=true in its server.properties',
  ],
];

/** As vanilla, Paper and minecraft-protocol put it. A range, such as "1.8.x-1.21.x", names no version. */
const WANTED_VERSION =
  /(?:client! Please use|I'm still on|This server is version) (\d+(?:\.\d+)+)(?![.\d]*[x-])/;

/** ping.py reads this sentence, and the body then joins in that version. */
function versionMessage(/** @type {string} */ said) {
  const version = said.match(WANTED_VERSION)?.[1];
  return version && `it runs Minecraft ${version}`;
}

/** @param {Error} error */
const errorMessage = ({ message }) => versionMessage(message) ?? `the connection failed (${message})`;

/** @type {(bot: Bot, reason: string) => string} */
function kickMessage(bot, reason) {
  const said = String(chatFor(bot.version).fromNotch(reason))
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .slice(0, 200);
  const explain = KICKS.find(([sign]) => sign.test(JSON.stringify(reason)))?.[1];
  return (
    explain?.(bot._client.username, said) ?? versionMessage(said) ?? `the server kicked the bot (${said})`
  );
}

/** @param {Bot} bot */
const gameModeMessage = ({ game }) =>
  `the server puts the bot in ${game.gameMode} mode, and it plays survival; set gamemode=survival and ` +
  'force-gamemode=true in server.properties, or open the world to LAN with Game Mode: Survival';

module.exports = { errorMessage, kickMessage, gameModeMessage };
