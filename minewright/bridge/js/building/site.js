// A plan laid over the land: what is still to be done in each cell, and where the scaffolding stands.

const { SCAFFOLDING } = require('../blocks/build');
const { floods } = require('../blocks/dig');
const { holdings } = require('../inventory/inventory');
const { digsRock } = require('../inventory/tools');
const { allows } = require('../manners/protection');
const { noteBuilt } = require('../perception/deeds');
const { remembered } = require('../perception/places');
const { SIDES, isSolid, keyOf, nameAt } = require('../perception/terrain');
const { isSecond } = require('./plan');
const { EMPTY, amountOf, differences, isAir, stateOf, wantsMore } = require('./states');

/**
 * @typedef {import('./states').State} State
 * @typedef {'dig' | 'place' | 'swing'} Deed
 * @typedef {object} Job one cell, for as long as the call lasts
 * @property {Vec3} cell
 * @property {State} state
 * @property {boolean} [temporary] whether it puts up scaffolding, or takes it down
 * @property {Deed} [deed] what it needs next
 * @property {number} tries how often it was worked on
 * @property {number} misses how often that came to nothing
 * @property {Set<number>} barred the cells from which doing it would shut the bot in
 * @property {Vec3} [stance] a cell to which the bot dug its way for it
 * @property {Error} [failure] why it was given up
 */

/** How far from the work scaffolding is put up, and how far it is looked for. */
const [MARGIN, GROUNDS] = [3, 8];

/** @type {(cell: Vec3, state: State, temporary?: boolean) => Job} */
const newJob = (cell, state, temporary) => ({
  cell,
  state,
  temporary,
  tries: 0,
  misses: 0,
  failure: state.flaw ? new Error(state.flaw) : undefined,
  barred: new Set(),
});

/** @type {WeakMap<object, Set<number>>} the scaffolding that each call leaves alone, chosen before any reflex broke in */
const leftAlone = new WeakMap();

class Site {
  /** @type {Map<number, Job>} those that stand, each as the job of taking it down */
  scaffolds = new Map();
  /** Places are remembered only in the overworld. @type {Map<string, Vec3>} */
  #erected = new Map();
  /** @type {Map<number, Job>} */
  #removals = new Map();
  /** @type {WeakMap<State, Map<number, Deed | undefined>>} by the block state that is there */
  #deeds = new WeakMap();

  /**
   * @param {Context} ctx
   * @param {import('./plan').Plan} plan
   * @param {boolean} inherits whether scaffolding from before this call is taken down too
   */
  constructor(ctx, plan, inherits) {
    const { bot } = ctx;
    this.outside = ctx;
    /** @type {Context} its `keep` follows what the plan still needs */
    this.ctx = { ...ctx, keep: {}, erected: this.#erected };
    this.jobs = new Map([...plan].map(([key, { cell, state }]) => [key, newJob(cell, state)]));
    const cells = [...plan.values()].map(({ cell }) => cell);
    this.low = cells.reduce((low, cell) => low.min(cell));
    this.high = cells.reduce((high, cell) => high.max(cell));
    this.middle = this.low.plus(this.high).scaled(0.5);
    this.air = stateOf(bot.registry, 'air');
    const needs = this.needs();
    for (const item of SCAFFOLDING) this.ctx.keep[item] = Math.max(ctx.keep[item] ?? 0, needs[item] ?? 0);
    // No more than it holds, so that dirt which it digs for scaffolding is spare.
    this.ctx.keep.dirt = Math.min(this.ctx.keep.dirt, holdings(bot).dirt ?? 0);
    // Rock would take ten seconds a block to get down again.
    if (!digsRock(bot)) for (const item of SCAFFOLDING) if (item !== 'dirt') this.ctx.keep[item] = Infinity;
    if (leftAlone.has(ctx.call)) return;
    const others = this.#standing().filter((cell) => !inherits || floods(bot, cell));
    leftAlone.set(ctx.call, new Set(others.map(keyOf)));
  }

  /** @type {(cell: Vec3) => number} across, from the box round the work */
  distanceTo({ x, z }) {
    return Math.max(0, this.low.x - x, x - this.high.x, this.low.z - z, z - this.high.z);
  }

  /** @type {(cell: Vec3) => boolean} whether the plan has a block for it */
  isTaken(cell) {
    const job = this.jobs.get(keyOf(cell));
    return Boolean(job && !isAir(job.state));
  }

  /** @param {Vec3} cell */
  mayScaffold(cell) {
    const isNear = this.distanceTo(cell) <= MARGIN && cell.y <= this.high.y + 1;
    return isNear && !this.isTaken(cell) && allows(this.ctx.bot, 'build', cell);
  }

  /** @type {(job: Job) => Deed | undefined} what the cell needs next, which is noted in the job too */
  review(job) {
    const { bot } = this.ctx;
    const known = this.#deeds.get(job.state) ?? new Map();
    this.#deeds.set(job.state, known);
    const id = bot.world.getColumnAt(job.cell) ? bot.world.getBlockStateId(job.cell) : -1;
    if (!known.has(id)) known.set(id, deedFor(job.state, bot.blockAt(job.cell, false)));
    job.deed = known.get(id);
    return job.deed;
  }

  /** The plan's cells that are not right yet. */
  wrong() {
    return [...this.jobs.values()].filter((job) => this.review(job));
  }

  /** How many of each item those take. */
  needs() {
    const { bot } = this.ctx;
    /** @type {Record<string, number>} */
    const counts = {};
    for (const { cell, state, deed } of this.wrong()) {
      if (!state.item || isSecond(state) || deed === 'swing') continue;
      const begun = deed === 'place' && nameAt(bot, cell) === state.name && bot.blockAt(cell, false);
      const more = amountOf(state.chosen) - (begun ? amountOf(begun.getProperties()) : 0);
      counts[state.item] = (counts[state.item] ?? 0) + more;
    }
    return counts;
  }

  findScaffolds() {
    this.scaffolds.clear();
    for (const cell of this.#standing()) {
      const key = keyOf(cell);
      const planned = this.jobs.get(key);
      if (planned && !this.review(planned)) {
        this.#erected.delete(String(cell));
        noteBuilt(this.ctx, cell, planned.state.item);
      } else if (!leftAlone.get(this.ctx.call)?.has(key)) {
        const job = this.#removals.get(key) ?? newJob(cell, this.air, true);
        this.#removals.set(key, job);
        this.scaffolds.set(key, job);
      }
    }
  }

  /** The scaffolding that the bot remembers here, but for what fills a shaft or stands in a mine below. */
  #standing() {
    const { bot, placed } = this.ctx;
    const isRubble = (/** @type {Vec3} */ cell) =>
      SCAFFOLDING.includes(nameAt(bot, cell).replace('grass_block', 'dirt'));
    const isUnderground = (/** @type {Vec3} */ cell) =>
      Array.from({ length: Math.max(0, this.low.y - cell.y - 2) }, (_, up) => cell.offset(0, up + 1, 0)).some(
        (above) => isSolid(bot, above) && !placed.has(String(above)),
      );
    const shows = (/** @type {Vec3} */ cell) =>
      (!this.distanceTo(cell) && cell.y >= this.low.y) ||
      (SIDES.some((side) => !isSolid(bot, cell.plus(side))) && !isUnderground(cell));
    const earlier = remembered(bot, ({ kind }) => kind === 'scaffolding').map(({ position }) => position);
    const all = new Map([...earlier, ...this.#erected.values()].map((cell) => [String(cell), cell]));
    return [...all.values()].filter(
      (cell) => this.distanceTo(cell) <= GROUNDS && placed.has(String(cell)) && isRubble(cell) && shows(cell),
    );
  }
}

/** @type {(state: State, block: import('prismarine-block').Block | null) => Deed | undefined} */
function deedFor(state, block) {
  if (!block) return 'dig';
  const wrong = differences(state, block);
  if (wrong?.length === 0) return;
  if (wrong?.join() === 'open') return 'swing';
  return EMPTY.test(block.name) || wantsMore(state, block) ? 'place' : 'dig';
}

module.exports = { GROUNDS, MARGIN, Site, newJob };
