// One continuous virtual clock for the whole process, so that a game can run faster than real time.
// Timers hold virtual deadlines and are armed again whenever the speed changes.

/** The clock on the wall, for deadlines that must not speed up with the game. */
const real = {
  now: performance.now.bind(performance),
  setTimeout,
  clearTimeout,
};

let speed = 1;
let anchor = { real: real.now(), virtual: real.now() };

/** @type {Set<Timer>} */
const pending = new Set();

const now = () => anchor.virtual + (real.now() - anchor.real) * speed;

class Timer {
  /** @type {NodeJS.Timeout | undefined} */
  #handle;
  #keepsAlive = true;

  /**
   * @param {() => void} callback
   * @param {number} delay in virtual milliseconds
   * @param {boolean} repeats
   */
  constructor(callback, delay, repeats) {
    this.callback = callback;
    this.delay = Number(delay) || 0;
    this.repeats = repeats;
    this.deadline = now() + this.delay;
    this.arm();
  }

  arm() {
    real.clearTimeout(this.#handle);
    pending.add(this);
    this.#handle = real.setTimeout(() => this.#fire(), Math.max(1, (this.deadline - now()) / speed));
    if (!this.#keepsAlive) this.#handle.unref();
  }

  #fire() {
    // Node's timers can fire a millisecond early, which is many at speed.
    if (now() < this.deadline) return this.arm();
    if (this.repeats) {
      this.deadline = Math.max(this.deadline + this.delay, now());
      this.arm();
    } else {
      pending.delete(this);
    }
    this.callback();
  }

  close() {
    real.clearTimeout(this.#handle);
    pending.delete(this);
  }

  unref() {
    this.#keepsAlive = false;
    this.#handle?.unref();
    return this;
  }
}

/** Puts the timers, `Date` and `performance.now` on the virtual clock. Call it before loading the game. */
function install() {
  const epoch = Date.now() - now();
  const date = () => Math.floor(epoch + now());
  /** @type {(repeats: boolean) => (callback: Function, delay: number, ...args: unknown[]) => Timer} */
  const starter =
    (repeats) =>
    (callback, delay, ...args) =>
      new Timer(() => callback(...args), delay, repeats);
  /** @param {Timer | NodeJS.Timeout | undefined} timer */
  const clear = (timer) => (timer instanceof Timer ? timer.close() : real.clearTimeout(timer));

  performance.now = now;
  Date.now = date;
  Object.assign(globalThis, {
    Date: new Proxy(Date, {
      construct: (target, args) => Reflect.construct(target, args.length ? args : [date()]),
    }),
    setTimeout: starter(false),
    setInterval: starter(true),
    clearTimeout: clear,
    clearInterval: clear,
  });
}

/** @param {number} times how many times faster than real time the clock runs from now on */
function setSpeed(times) {
  anchor = { virtual: now(), real: real.now() };
  speed = times;
  for (const timer of [...pending]) timer.arm();
}

module.exports = { install, setSpeed, speed: () => speed, real };
