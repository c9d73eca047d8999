// What Python can ask of Node. Every request but `join` is answered within moments, so Python can tell a hang
// from a long skill, and can stop a skill without a second channel.

const clock = require('../../system/clock');

clock.install();

const { setTimeout: realDelay } = require('node:timers/promises');
const { watchActivity, watchIdling } = require('./runtime/activity');
const { endClaims, keepClaimsIn } = require('./crew/claims');
const { nameMates } = require('./crew/mates');
const { share } = require('./crew/sharing');
const { forbid } = require('./manners/bans');
const { watchGifts } = require('./manners/gifts');
const { lend, protectAreas } = require('./manners/protection');
const { watchChanges } = require('./perception/changes');
const { chartNews, recallChart } = require('./perception/chart');
const chat = require('./runtime/chat');
const { deeds, watchDeeds } = require('./perception/deeds');
const { forgetStalls, stalled } = require('./runtime/link');
const { notices } = require('./runtime/notices');
const { landIn } = require('./perception/land');
const { onDeath } = require('./runtime/death');
const { glance, observe } = require('./perception/observe');
const { otherPlayers, serve, watchOwners } = require('./perception/owners');
const { placeNews, recallPlaces } = require('./perception/places');
const { Recorder } = require('./recording/recorder');
const { Reflexes } = require('./reflexes');
const { recallGrave } = require('./reflexes/graves');
const { runSkill } = require('./sandbox/skill');
const { signature } = require('./sandbox/checks');
const { groundNews, lookAround, scout } = require('./perception/scout');
const { partFor } = require('./perception/dimension');
const { seenAnywhere } = require('./perception/sight');
const { noteRipeness } = require('./perception/underway');

const LONGEST_POLL_MS = 250;

/** @type {import('./runtime/context').Player} */
let player;
/** @type {InstanceType<typeof Reflexes>} */
let reflexes;
/** @type {InstanceType<typeof Recorder> | undefined} */
let recorder;
/** @type {{ outcome: Promise<import('./sandbox/skill').Outcome>, control: AbortController, patience: AbortController } | undefined} */
let skill;
/** @type {string | undefined} why this process can no longer play */
let lost;

/** @param {string} reason */
function lose(reason) {
  lost ??= reason;
  stop(reason);
}

/** @param {string} reason */
function stop(reason) {
  skill?.control.abort(new Error(reason));
  skill?.patience.abort();
  return skill?.outcome;
}

/** @type {Record<string, (argument: never) => unknown>} */
const methods = {
  /** @param {import('./runtime/join').Server} server */
  async join(server) {
    // Loading mineflayer takes a second, which checking a skill has no need of.
    player = await require('./runtime/join').join(server, lose);
    reflexes = new Reflexes(player);
    watchDeeds(player);
    watchIdling(player.bot);
    watchOwners(player.bot);
    watchGifts(player.bot);
    scout(player);
    chat.listen(player.bot);
    onDeath(player.bot, (how) =>
      skill?.control.abort(new Error(`the bot died, and dropped what it held: ${how}`)),
    );
  },
  /** Answers with what was recorded before the skill. @param {import('./sandbox/skill').Program} program */
  async start(program) {
    await stop('stopped');
    recorder?.shoot();
    const before = recorder?.news() ?? [];
    const [control, patience] = [new AbortController(), new AbortController()];
    const { deaths } = player;
    forgetStalls();
    reflexes.resumeChores();
    const [changes, activity] = [watchChanges(player), watchActivity(player.bot)];
    const outcome = runSkill(player, reflexes, program, control).then(async (ended) => {
      endClaims('action', 'skill');
      // The agent plans again from what the bot holds, so that must include what it can fetch back.
      if (player.deaths > deaths) await reflexes.calm(patience.signal);
      recorder?.shoot();
      return { ...ended, ...activity(), changed: changes() };
    });
    skill = { control, patience, outcome };
    return before;
  },
  outcome: () => Promise.race([skill?.outcome, realDelay(LONGEST_POLL_MS)]),
  stop,
  async halt() {
    reflexes.dropChores();
    await stop('stopped');
  },
  record() {
    recorder ??= new Recorder(player.bot);
  },
  forbid,
  protectAreas: (/** @type {Parameters<typeof protectAreas>[1]} */ areas) => protectAreas(player.bot, areas),
  serve,
  /** @param {{ mates: string[], claims: string }} crew */
  teamUp({ mates, claims }) {
    nameMates(mates);
    keepClaimsIn(claims, player.bot.username);
  },
  share: (/** @type {Parameters<typeof share>[1]} */ news) => share(player, news),
  lend,
  stalled: () => stalled(player.bot),
  observe: () => observe(player),
  glance: () => glance(player),
  survey: (/** @type {Parameters<typeof landIn>[1]} */ box) => landIn(player.bot, box),
  lookAround() {
    lookAround(player);
    noteRipeness(player.bot);
  },
  updates: () => ({
    deeds,
    news: { ...placeNews(), ground: groundNews() },
    heard: chat.heard(),
    notices: notices(),
    others: otherPlayers(player.bot),
    recorded: recorder?.news() ?? [],
  }),
  /** @param {{ deeds: typeof deeds, places: import('./perception/places').Place[] }} past */
  recall(past) {
    Object.assign(deeds, past.deeds);
    const places = recallPlaces(past.places);
    recallGrave(player.bot, places);
    for (const { kind, own, position, dimension = 'overworld' } of places) {
      seenAnywhere(player.bot)?.in(dimension).add(position.x, position.y, position.z);
      if (own && kind !== 'portal') partFor(player.placed, dimension).add(String(position));
    }
  },
  newlySeen: () => ({ ...seenAnywhere(player.bot)?.news(), ...chartNews() }),
  /** @param {Record<string, string>} sections */
  recallSeen(sections) {
    const { position } = player.bot.entity;
    const cells = recallChart(sections, position);
    seenAnywhere(player.bot)?.recall(cells, position);
  },
  say: (/** @type {string} */ text) => chat.say(player.bot, text),
  check: signature,
  setSpeed: clock.setSpeed,
  async leave() {
    reflexes.end();
    await stop('stopped');
    const left = new Promise((resolve) => player.bot.once('end', resolve));
    player.bot.quit();
    await Promise.race([left, realDelay(2000)]);
  },
};

/** This can follow damage, and only joining again cures it (mineflayer#3882). */
function checkPosition() {
  if (player && Number.isNaN(player.bot.entity.position.x)) lose('the bot lost its position');
}

/** @param {string} line a request, as JSON */
async function answer(line) {
  const { id, method, argument } = JSON.parse(line);
  checkPosition();
  try {
    const value = lost ? undefined : await methods[method](/** @type {never} */ (argument));
    return wellFormed(JSON.stringify({ id, value, error: lost }));
  } catch (error) {
    return JSON.stringify({ id, error: lost ?? /** @type {Error} */ (error).message });
  }
}

/** Half a surrogate pair, as in a text that was cut short, is not valid JSON to Python. */
const wellFormed = (/** @type {string} */ json) =>
  json.replace(/(\\\\)|\\ud[89a-f]../g, (_, backslash) => backslash ?? '\ufffd');

// The `javascript` package talks over stderr, where a stray line would lose a reply.
console.error = console.warn = console.trace = console.log;
process.stdin.on('end', () => process.exit());
process.on('uncaughtException', (error) => lose(`the bot crashed (${error.message})`));
// mineflayer leaves promises behind that time out long after we stopped waiting for them.
process.on('unhandledRejection', () => {});

module.exports = { answer };
