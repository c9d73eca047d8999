// What the bot does without being told. One reflex runs at a time, and only a more urgent one cuts it short.

const { Vec3 } = require('vec3');
const { distracted } = require('../runtime/activity');
const { catchFalls } = require('../combat/clutch');
const { heedSpeed } = require('../combat/effects');
const { watchFireballs } = require('../combat/fireballs');
const { avertGaze } = require('../combat/gaze');
const { watchMobs } = require('../combat/mobs');
const { watchHand } = require('../combat/weapons');
const { watchMotion } = require('../perception/motion');
const { standStill } = require('../runtime/context');
const { nameAt, swimming } = require('../perception/terrain');
const { flow, watchLava } = require('./flow');
const { watchDeaths } = require('./graves');

/**
 * @typedef {object} Reflex
 * @property {string} name
 * @property {number} every how many ticks lie between two checks
 * @property {number} seconds how long it may take, in game time
 * @property {number} rest the seconds to wait after it fails, doubled for each failure in a row
 * @property {boolean} [patient] whether it lets a short action, or one at a station, finish first
 * @property {boolean} [hasty] whether it cannot wait while what it cuts short hears the server out
 * @property {(bot: Bot) => boolean} [urgent] whether, though patient, it waits only for a station now
 * @property {(ctx: Context) => unknown} [yields] whether it gives way to the bot's duty to an owner
 * @property {(ctx: Context) => unknown} needed
 * @property {(ctx: Context) => Promise<string | undefined>} act says what it did, for the skill's log
 *
 * @typedef {{ control: AbortController, ended: Promise<unknown> }} Running
 */

/** @type {Reflex[]} most urgent first */
const REFLEXES = [
  require('./fall'),
  require('./fire'),
  flow,
  require('./buried'),
  require('./air'),
  require('./breath'),
  require('./backToBed'),
  require('./shelter'),
  require('./fight'),
  require('./parry'),
  require('./beware'),
  require('./putBack'),
  require('./eat'),
  require('./armour'),
  require('./rubble'),
  require('./shootBack'),
  require('./room'),
  require('./recover'),
  require('./hunt'),
];
/** These take the bot somewhere, or change the land, though its life is not at stake. */
const CHORES = new Set([require('./room'), require('./recover'), require('./hunt')]);
const SHORT_ACTION_MS = 10_000;
/** How far a server may move a player who lies down or gets up. */
const BEDSIDE = 4;
const MAX_DOUBLINGS = 3;
const INTERRUPTED = new Error('interrupted');

/** @type {(bot: Bot, event: 'spawn' | 'physicsTick') => Promise<void>} */
const once = (bot, event) => new Promise((resolve) => bot.once(event, resolve));

class Reflexes {
  /** @type {Record<string, number>} what the last plan needs */
  keep = {};
  /** @type {(line: string) => void} */
  report = () => {};
  /** @type {Running & { reflex: Reflex } | undefined} */
  #running;
  /** @type {Running & { since: number } | undefined} */
  #action;
  #rests = new Map(REFLEXES.map((reflex) => [reflex, { until: 0, failures: 0 }]));
  #player;
  #ticks = 0;
  #halted = false;
  /** @type {Context['duty']} */
  #duty;
  #place = new Vec3(0, 0, 0);
  /** @type {Promise<void> | undefined} while the bot is dead */
  #respawning;
  #life = new AbortController();

  /** @param {import('../runtime/context').Player} player */
  constructor(player) {
    const { bot } = player;
    this.#player = player;
    watchMobs(bot);
    watchMotion(bot);
    watchFireballs(bot);
    watchHand(bot);
    watchDeaths(bot);
    watchLava(bot);
    catchFalls(player, (deed) => this.report(deed));
    avertGaze(bot);
    heedSpeed(bot);
    bot.on('physicsTick', () => {
      this.#place.update(bot.entity.position);
      // Left to itself in water, it treads water.
      if (!this.#running && !this.#action) bot.setControlState('jump', swimming(bot));
      const tick = ++this.#ticks;
      this.#check((reflex) => tick % reflex.every === 0 && !(reflex.patient && this.#isBusy(reflex)));
    });
    // Sent somewhere else, the bot has left behind whatever it was reacting to.
    bot.on('forcedMove', () => {
      const [from, to] = [this.#place, bot.entity.position];
      const isBed = [from, to].some((place) => nameAt(bot, place.floored()).endsWith('_bed'));
      if (to.distanceTo(from) > (isBed ? BEDSIDE : 1.5)) this.#running?.control.abort(INTERRUPTED);
    });
    bot.on('death', () => {
      this.#running?.control.abort(INTERRUPTED);
      // Physics starts again only once the server has put the bot somewhere and sent the land there.
      this.#respawning = once(bot, 'spawn')
        .then(() => once(bot, 'physicsTick'))
        .then(() => {
          this.#respawning = undefined;
        });
    });
    // A server tells a new life only of what is unusual about it, so the old one's fire would stay.
    bot.on('respawn', () => void bot.entity.metadata.splice(0));
  }

  /** Ends them for good. */
  end() {
    this.#life.abort(INTERRUPTED);
  }

  /** A chore that is stopped rests as after a failure, so that the next skill does not bring it back. */
  dropChores() {
    this.#halted = true;
    if (this.#running && CHORES.has(this.#running.reflex))
      this.#running.control.abort(new Error('it was told to stop'));
  }

  resumeChores() {
    this.#halted = false;
  }

  /** @type {<T>(duty: Context['duty'], work: () => Promise<T>) => Promise<T>} meanwhile no reflex leads the bot off */
  async onDuty(duty, work) {
    this.#duty = duty;
    if (this.#running?.reflex.yields?.(this.#ctx(this.#life.signal)))
      this.#running.control.abort(INTERRUPTED);
    try {
      return await work();
    } finally {
      this.#duty = undefined;
    }
  }

  /** Waits until the bot is alive and no reflex is needed, or until the signal aborts. */
  async calm(/** @type {AbortSignal} */ signal) {
    if (signal.aborted) return;
    const { promise: aborted, resolve } = Promise.withResolvers();
    signal.addEventListener('abort', resolve);
    do {
      await Promise.race([aborted, Promise.all([this.#respawning, this.#running?.ended])]);
      this.#check(() => true);
    } while (!signal.aborted && (this.#running || this.#respawning));
    signal.removeEventListener('abort', resolve);
  }

  /**
   * Runs an action, and runs it again whenever a reflex has cut it short.
   * @template T
   * @param {Context} ctx
   * @param {(ctx: Context) => Promise<T>} attempt
   * @returns {Promise<T>}
   */
  async guard(ctx, attempt) {
    for (;;) {
      do await this.calm(ctx.signal);
      while (this.#running && !ctx.signal.aborted);
      ctx.signal.throwIfAborted();
      const control = new AbortController();
      const signal = AbortSignal.any([ctx.signal, control.signal]);
      const result = attempt({ ...ctx, signal }).finally(() => standStill(ctx.bot));
      this.#action = { control, ended: result.catch(() => {}), since: Date.now() };
      try {
        return await result;
      } catch (error) {
        if (!control.signal.aborted) throw error;
      } finally {
        this.#action = undefined;
      }
    }
  }

  #isBusy(/** @type {Reflex} */ { urgent }) {
    const { bot } = this.#player;
    if (!this.#action) return false;
    return bot.currentWindow || (Date.now() - this.#action.since < SHORT_ACTION_MS && !urgent?.(bot));
  }

  /** @type {(signal: AbortSignal) => Context} */
  #ctx(signal) {
    return { ...this.#player, keep: this.keep, spend: {}, call: {}, duty: this.#duty, signal };
  }

  /** Starts the most urgent reflex that is needed, among those that are due. */
  #check(/** @type {(reflex: Reflex) => boolean} */ isDue) {
    if (this.#respawning || this.#life.signal.aborted) return;
    for (const [reflex, { until }] of this.#rests) {
      if (reflex === this.#running?.reflex) return;
      if (this.#halted && CHORES.has(reflex)) continue;
      if (!isDue(reflex) || Date.now() < until) continue;
      const ctx = this.#ctx(this.#life.signal);
      if (reflex.yields?.(ctx) || !reflex.needed(ctx)) continue;
      const displaced = [this.#running, this.#action];
      for (const running of displaced) running?.control.abort(INTERRUPTED);
      const control = new AbortController();
      const cleared = Promise.all(displaced.map((running) => running?.ended));
      const free = reflex.hasty ? Promise.race([cleared, once(ctx.bot, 'physicsTick')]) : cleared;
      const ended = Promise.all([cleared, free.then(() => this.#run(reflex, control))]);
      this.#running = { reflex, control, ended };
      return;
    }
  }

  /** @type {(reflex: Reflex, control: AbortController) => Promise<void>} */
  async #run(reflex, control) {
    const giveUp = () => control.abort(new Error(`gave up after ${reflex.seconds} game seconds`));
    const timer = setTimeout(giveUp, reflex.seconds * 1000);
    const ctx = this.#ctx(AbortSignal.any([control.signal, this.#life.signal]));
    let failed = false;
    distracted.add(ctx.bot);
    try {
      ctx.signal.throwIfAborted();
      standStill(ctx.bot);
      const deed = await reflex.act(ctx);
      if (deed) this.report(deed);
      // With nothing done and the need still there, it would start again at once, for ever.
      failed = !deed && Boolean(reflex.needed(ctx));
    } catch (error) {
      failed = ctx.signal.reason !== INTERRUPTED;
      const { message } = /** @type {Error} */ (ctx.signal.reason ?? error);
      if (failed) this.report(`could not ${reflex.name}: ${message}`);
    }
    distracted.delete(ctx.bot);
    clearTimeout(timer);
    standStill(ctx.bot);
    const failures = failed ? (this.#rests.get(reflex)?.failures ?? 0) + 1 : 0;
    const seconds = failed ? reflex.rest * 2 ** Math.min(failures - 1, MAX_DOUBLINGS) : 0;
    this.#rests.set(reflex, { until: Date.now() + seconds * 1000, failures });
    if (this.#running?.control === control) this.#running = undefined;
  }
}

module.exports = { Reflexes };
