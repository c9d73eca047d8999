// Runs one skill in a fresh guest. However it ends, its action is cancelled and the bot stands still.

const { checkedArguments, vocabulary } = require('../actions/arguments');
const { recall } = require('../actions/recall');
const { keepTo } = require('../combat/ground');
const { have, holdings } = require('../inventory/inventory');
const { findRoom } = require('../movement/leave');
const { Lack } = require('../runtime/lack');
const { performThrough } = require('../reflexes/resume');
const { prepareMove } = require('../voyager/moves');
const { Calls, deserters, namesOf } = require('./calls');
const { vet } = require('./checks');
const { describe } = require('./faults');
const { link, quoted } = require('./linking');
const { WORDS } = require('./prelude');
const { newGuest } = require('./quickjs');
const { senses } = require('./senses');
const { read } = require('./source');

/**
 * @typedef {import('./quickjs').Fault} Fault
 * @typedef {InstanceType<typeof import('../reflexes').Reflexes>} Reflexes
 * @typedef {{ code: string, arguments: object, library: Record<string, string>, keep: Record<string, number>, spend: Record<string, number>, reused?: string[], may_leave?: boolean, room?: number, urgent: boolean }} Program
 * @typedef {{ error?: string, value?: unknown, log: string[], trace?: string[], lacking?: boolean, left?: string, returned?: string[] }} Outcome
 * @typedef {(reflexes: Reflexes, ctx: Context, name: string, given: unknown[]) => () => Promise<unknown>} Prepare
 */

const LIMITS = {
  logLines: 100,
  lineLength: 500,
  message: 100_000,
  action: 1_000_000,
  depth: 32,
  timers: 100,
  idleActions: 200,
};
/** In blocks. A swimmer rises and sinks by less than this, and gets nowhere. */
const BOBBING = 2;

/** These take game time whatever comes of them, and a loop of them is how a skill waits for its chance. */
const WAITING = new Set(vocabulary.flatMap(({ name, waits }) => (waits ? name : [])));
/** So is a pause of two ticks or more. One of a single tick is only there to yield. */
const PAUSE_MS = 100;

const TIMES = / \((\d+) times\)$/;

class Skill {
  /** @type {Outcome} */
  outcome = { log: [] };
  /** @type {{ name: string, stack: string, calls: import('./calls').Call[], ended: Promise<unknown> } | undefined} */
  action;
  /** @type {Awaited<ReturnType<typeof newGuest>> | undefined} */
  #guest;
  /** @type {Set<NodeJS.Timeout>} */
  #timers = new Set();
  #idle = { state: '', y: 0, actions: 0 };
  #linesDropped = 0;
  #calls = new Calls();

  /**
   * @param {import('../runtime/context').Player} player
   * @param {Reflexes} reflexes
   * @param {Program} program
   * @param {AbortController} control
   */
  constructor(player, reflexes, program, control) {
    this.reflexes = reflexes;
    reflexes.keep = program.keep;
    reflexes.report = (deed) => this.#report(`(reflex) ${deed}`);
    this.program = program;
    this.control = control;
    /** @type {Context} */
    this.ctx = { ...player, keep: program.keep, spend: program.spend, call: {}, signal: control.signal };
    this.ctx.reused = program.reused;
    if (program.may_leave) this.ctx.leave = this.#leave.bind(this);
    /** @type {Record<string, (...args: never[]) => unknown>} what the guest may ask for */
    this.requests = {
      ...senses(player.bot),
      instant: this.#instant.bind(this),
      act: this.#act.bind(this, prepareAction),
      move: this.#act.bind(this, prepareMove),
      sleep: this.#sleep.bind(this),
      finish: this.#finish.bind(this),
      fail: this.#threw.bind(this),
      enter: (/** @type {string} */ name) => this.#calls.enter(name),
      // A call that is being cut short stays open, to take the blame.
      leave: (/** @type {number} */ id, /** @type {boolean} */ returned) =>
        this.#guest?.excuse() ?? this.#calls.leave(id, returned),
    };
    control.signal.addEventListener('abort', () => this.#end());
  }

  async start() {
    const { code, library, room } = this.program;
    const source = read(code);
    if (!Object.values(library).includes(code)) vet(source, Object.keys(library), this.ctx.bot.registry);
    const scripts = link(this.program, source);
    if (!this.program.urgent) await this.reflexes.calm(this.control.signal);
    if (room) await this.reflexes.guard(this.ctx, (ctx) => findRoom(ctx, room));
    if (this.control.signal.aborted) return;
    const guest = await newGuest(this.#answer.bind(this), this.fail.bind(this), this.control.signal);
    this.#guest = guest;
    for (const { script, file } of scripts) guest.evaluate(script, file);
  }

  /** @param {Fault} fault */
  fail(fault, trace = namesOf(this.#calls.open), lacking = false) {
    if (this.control.signal.aborted) return;
    this.outcome.error = describe(fault, [...WORDS, ...Object.keys(this.program.library)]);
    Object.assign(this.outcome, { trace, lacking });
    this.control.abort();
  }

  /** @type {(fault: Fault, trace: string[], lacking?: boolean) => void} */
  #threw(fault, trace, lacking) {
    const message = this.#guest?.excuse();
    if (message) this.fail({ message, stack: fault.stack });
    else this.fail(fault, trace, lacking);
  }

  /** @param {unknown} value */
  #finish(value) {
    if (this.action) {
      const message = `missing await: the skill ended while ${this.action.name}() was still running`;
      return this.fail({ message, stack: this.action.stack }, deserters(this.action.calls));
    }
    if (nestedOver(LIMITS.depth, value)) throw new Error(`the result is nested over ${LIMITS.depth} deep`);
    this.outcome.value = value;
    this.control.abort();
  }

  /** @param {string} what */
  #leave(what) {
    this.outcome.left = what;
    this.control.abort();
  }

  #end() {
    keepTo(undefined);
    for (const timer of this.#timers) clearTimeout(timer);
    if (this.#linesDropped) this.outcome.log.unshift(`(${this.#linesDropped} earlier lines left out)`);
    this.outcome.returned = [...this.#calls.returned];
    // The skill's own endings give no reason, which leaves the standard one.
    const { name, message } = this.control.signal.reason;
    if (name === 'AbortError') return;
    const during = this.action ? `, during ${this.action.name}()` : '';
    this.outcome.error = describe({ message: message + during, stack: this.action?.stack }, WORDS);
    this.outcome.trace = namesOf(this.#calls.open);
  }

  /** @param {string} request */
  #answer(request) {
    try {
      this.control.signal.throwIfAborted();
      // An action's may be a list of thousands of blocks.
      const limit = request.startsWith('["act",') ? LIMITS.action : LIMITS.message;
      if (request.length > limit) throw new Error(`a result or an argument is over ${limit} characters long`);
      const [method, ...args] = /** @type {[string, ...never[]]} */ (JSON.parse(request));
      return JSON.stringify({ value: this.requests[method](...args) });
    } catch (error) {
      return JSON.stringify({ error: /** @type {Error} */ (error).message });
    }
  }

  /** @type {(name: string, given: unknown[]) => unknown} */
  #instant(name, given) {
    const text = String(checkedArguments(this.ctx.bot, name, given)[0]);
    if (name === 'have') return have(this.ctx, text);
    if (name === 'recall') return recall(this.ctx, text);
    this.#log(text);
  }

  /** What reflexes do again and again is counted, or a fight would push the skill's own lines out of the log. @param {string} line */
  #report(line) {
    const { log } = this.outcome;
    const since = log.findLastIndex((other) => !other.startsWith('(reflex) '));
    const at = log.findIndex((other, index) => index > since && other.replace(TIMES, '') === line);
    if (at < 0) return this.#log(line);
    log[at] = `${line} (${Number(log[at].match(TIMES)?.[1] ?? 1) + 1} times)`;
  }

  /** @param {string} text */
  #log(text) {
    const { log } = this.outcome;
    if (log.push(text.slice(0, LIMITS.lineLength)) <= LIMITS.logLines) return;
    log.shift();
    this.#linesDropped++;
  }

  /** @type {(prepare: Prepare, id: number, stack: string, name: string, given: unknown[]) => void} */
  #act(prepare, id, stack, name, given) {
    if (this.action) {
      const message = `missing await: ${name}() was called while ${this.action.name}() was still running`;
      const trace = deserters(this.action.calls);
      return this.fail({ message, stack: this.action.stack }, trace.length ? trace : undefined);
    }
    const work = prepare(this.reflexes, this.ctx, name, given);
    // Begun on a later turn, outside the guest's time limit.
    const ended = new Promise(setImmediate)
      .then(work)
      .then(
        (value) => ({ value, error: undefined }),
        (error) => ({ error: `${name}: ${error.message}`, lacking: error instanceof Lack }),
      )
      .then((reply) => {
        if (WAITING.has(name)) this.#idle.actions = 0;
        else this.#noticeIdling(stack, reply.error);
        this.action = undefined;
        this.#settle(id, reply);
      });
    this.action = { name, stack, calls: this.#calls.open, ended };
  }

  /** A loop of actions that return at once would otherwise spin until the skill's timeout. */
  #noticeIdling(/** @type {string} */ stack, /** @type {string | undefined} */ error) {
    const { bot } = this.ctx;
    const { x, y, z } = bot.entity.position;
    const state = JSON.stringify([Math.floor(x), Math.floor(z), holdings(bot)]);
    if (state !== this.#idle.state || Math.abs(y - this.#idle.y) >= BOBBING)
      this.#idle = { state, y, actions: 0 };
    if (++this.#idle.actions < LIMITS.idleActions) return;
    const message = `${LIMITS.idleActions} actions in a row changed nothing, so this loop never ends; to wait, await bot.waitForTicks(20) in it`;
    this.fail({ message: error ? `${message} (${error})` : message, stack });
  }

  /** @type {(id: number, stack: string, delay: unknown) => void} */
  #sleep(id, _stack, delay) {
    if (this.#timers.size >= LIMITS.timers)
      throw new Error(`over ${LIMITS.timers} timers at once; await each`);
    const wake = () => {
      this.#timers.delete(timer);
      if (Number(delay) >= PAUSE_MS) this.#idle.actions = 0;
      this.#settle(id, {});
    };
    const timer = setTimeout(wake, Math.min(Number(delay), 2 ** 30));
    this.#timers.add(timer);
  }

  /** @type {(id: number, reply: object) => void} */
  #settle(id, reply) {
    this.#guest?.evaluate(`$sandbox.settle(${Number(id)}, ${quoted(reply)})`);
  }
}

/** @type {Prepare} */
function prepareAction(reflexes, ctx, name, given) {
  const args = checkedArguments(ctx.bot, name, given);
  return () => performThrough(reflexes, ctx, name, args);
}

/** @type {(depth: number, value: unknown) => boolean} */
const nestedOver = (depth, value) =>
  value instanceof Object && (!depth || Object.values(value).some((inner) => nestedOver(depth - 1, inner)));

/**
 * @param {import('../runtime/context').Player} player
 * @param {Reflexes} reflexes
 * @param {Program} program
 * @param {AbortController} control abort it with an Error to end the skill for that reason
 * @returns {Promise<Outcome>}
 */
async function runSkill(player, reflexes, program, control) {
  const skill = new Skill(player, reflexes, program, control);
  const ended = new Promise((resolve) => control.signal.addEventListener('abort', resolve));
  await skill.start().catch((error) => skill.fail(error, error.trace));
  await ended;
  await skill.action?.ended;
  return skill.outcome;
}

module.exports = { runSkill };
