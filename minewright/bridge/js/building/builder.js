// Builds a plan: finds what is next, goes to where it can be done, does all that is within reach, and so on.
// It keeps nothing but what the land shows, so it can be stopped at any moment and begun again.

const { put, scaffolding } = require('../blocks/build');
const { have } = require('../inventory/inventory');
const { requireAllowed } = require('../manners/protection');
const { takeStance } = require('../movement/stance');
const { findFooting, follow, steer, travel } = require('../movement/walk');
const { UP, bounds, feet, isSolid, keyOf, nameAt } = require('../perception/terrain');
const { within } = require('../runtime/context');
const { Lack } = require('../runtime/lack');
const { hasShape } = require('./clicks');
const { isMateInTheWay, spareMatesScaffolding } = require('./company');
const { exitFrom, isOnTheWay, stepOut } = require('./exit');
const { clicksNow, nextStage } = require('./order');
const { otherHalf } = require('./plan');
const { shortestProp } = require('./props');
const { shortfall } = require('./report');
const { GROUNDS, Site, newJob } = require('./site');
const { canWork, hinders, reaches, wayToWork } = require('./stand');
const { blockFor, stateOf } = require('./states');
const { digScaffolding, pickUpMaterials, spareBlocks } = require('./supplies');
const { claim, clear, lay, occupied, requireDiggable, swing } = require('./work');

/** @typedef {import('./site').Job} Job */

/** For one cell. More tries than this mean that something undoes the work. */
const [MAX_MISSES, MAX_TRIES] = [6, 16];
/** A refusal is slow to show, so it counts for more than a walk in vain. */
const REFUSAL = 2;
/** After so many cells in a row that it could not get to, it gives up all that are like them. */
const MAX_DEAD_ENDS = 3;
const NO_WAY = 'the bot found no way to get at it';
const PATIENCE_TICKS = 40;
/** With more cells than this to go, it climbs onto the work, and digs dirt for more than one pillar. */
const [MUCH_WORK, EXTRA_DIRT] = [60, 12];
/** In steps. From this far in, it does not want to go for dirt twice either. */
const LONG_WAY = 24;

class Builder {
  /** @type {{ job: Job, steps: Job[] } | undefined} the prop that is going up, and the block that it is for */
  #prop;
  /** @type {Set<number>} props that have done their job */
  #spent = new Set();
  /** @type {Set<number>} */
  #shunned = new Set();
  /** @type {Set<Job>} a lagging server may take their clicks after all */
  #unanswered = new Set();
  #deadEnds = 0;
  #hasReopened = false;
  /** Whether it has looked in vain for something to make scaffolding of. */
  #isBarren = false;

  /** @param {InstanceType<typeof Site>} site */
  constructor(site) {
    this.site = site;
    this.ctx = site.ctx;
    this.bot = site.ctx.bot;
  }

  async run() {
    const { site, bot } = this;
    for (const job of site.wrong()) {
      if (bot.world.getColumnAt(job.cell) && !isMateInTheWay(bot, job))
        await this.#attempt([job], () => requireAllowed(bot, job.deed === 'dig' ? 'dig' : 'build', job.cell));
    }
    for (;;) {
      await new Promise(setImmediate);
      this.ctx.signal.throwIfAborted();
      await this.#claimLate();
      site.findScaffolds();
      const stage = this.#nextStage();
      if (stage?.urgent.length) await this.#round(stage.urgent, stage.handy ?? []);
      else if (!stage && !(await pickUpMaterials(site)) && !this.#reopen()) return;
    }
  }

  /** What has been dug and built since may have opened a way, so each cell that had none gets one more chance. */
  #reopen() {
    if (this.#hasReopened) return false;
    const jobs = [...this.site.wrong(), ...this.site.scaffolds.values()].filter(
      ({ failure }) => failure?.message === NO_WAY,
    );
    this.#hasReopened = true;
    for (const job of jobs) Object.assign(job, { failure: undefined, misses: 0 });
    return jobs.length > 0;
  }

  /** @returns {import('./order').Stage | undefined} */
  #nextStage() {
    const { site } = this;
    if (this.#prop) return this.#propStage(this.#prop);
    const stage = nextStage(site);
    if (!stage || stage.urgent.length) return stage;
    const floating = stage.floating ?? [];
    const found = shortestProp(site, floating);
    const dirt = stateOf(this.bot.registry, 'dirt');
    if (found) this.#prop = { job: found.job, steps: found.cells.map((cell) => newJob(cell, dirt, true)) };
    else
      for (const job of floating)
        job.failure = new Error('nothing is near to place it against, and no room for scaffolding');
    return stage;
  }

  /** @type {(prop: { job: Job, steps: Job[] }) => import('./order').Stage} */
  #propStage({ job, steps }) {
    const next = steps.find(({ cell }) => !this.site.scaffolds.has(keyOf(cell)));
    job.failure ??= next?.failure;
    if (job.failure || this.site.review(job) !== 'place' || !have(this.ctx, String(job.state.item))) {
      for (const { cell } of steps) this.#spent.add(keyOf(cell));
      this.#prop = undefined;
      return { urgent: [] };
    }
    if (next) next.deed = 'place';
    return { urgent: [next ?? job] };
  }

  /** @type {(due: Job[], handy: Job[]) => Promise<void>} */
  async #round(due, handy) {
    const { site, ctx, bot } = this;
    const free = due.filter((job) => !isMateInTheWay(bot, job));
    const urgent = free.length ? free : due;
    const here = feet(bot);
    const nearest = urgent.reduce((a, b) => (b.cell.distanceTo(here) < a.cell.distanceTo(here) ? b : a));
    if (nearest.deed === 'dig' && free.length && bot.world.getColumnAt(nearest.cell)) {
      // Sooner than walk there to find out.
      await this.#attempt([nearest], () => nameAt(bot, nearest.cell) && requireDiggable(bot, nearest));
      if (nearest.failure) return;
    }
    await findFooting(ctx);
    if (site.distanceTo(here) > GROUNDS) await this.#approach();
    await this.#attempt(urgent, () => this.#goToWork(urgent, nearest));
    site.findScaffolds();
    const spent = [...this.#spent].flatMap((key) => site.scaffolds.get(key) ?? []);
    if (await this.#workHere([...new Set([...urgent, ...handy, ...(this.#prop ? [] : spent)])]))
      this.#deadEnds = 0;
    else this.#miss(nearest, NO_WAY);
  }

  async #approach() {
    const { site } = this;
    await travel(
      { ...site.outside, keep: site.ctx.keep },
      {
        heuristic: (cell) => 1.5 * site.distanceTo(cell),
        isEnd: (cell) => site.distanceTo(cell) <= GROUNDS / 2,
      },
    );
  }

  /** @type {(urgent: Job[], nearest: Job) => Promise<void>} */
  async #goToWork(urgent, nearest) {
    const { site, ctx, bot } = this;
    const isLong = site.wrong().length > MUCH_WORK;
    const find = (/** @type {boolean} */ climbs) =>
      wayToWork(site, urgent, {
        shunned: this.#shunned,
        climbs,
        builds: !this.#isBarren || spareBlocks(site) > 0,
      });
    const climbs = isLong && nearest.deed === 'place';
    let way = find(climbs) ?? (climbs ? find(false) : undefined);
    if (!way && urgent.some(({ barred }) => barred.size)) {
      // What would have shut the bot in may no longer.
      for (const { barred } of urgent) barred.clear();
      way = find(false);
    }
    if (!way && this.#isBarren) return this.#restock(1, 0);
    if (!way) return this.#forceWay(urgent, nearest);
    const props = this.#prop?.steps.filter(({ cell }) => !site.scaffolds.has(keyOf(cell))) ?? [];
    const needed = way.filter(({ toPlace }) => toPlace.length).length + props.length;
    if (needed > spareBlocks(site))
      return this.#restock(needed, isLong || exitFrom(site).path.length > LONG_WAY ? EXTRA_DIRT : 2);
    const stuckAt =
      way.length > 1
        ? await follow(ctx, /** @type {import('../movement/route').Step[]} */ (way.slice(1)))
        : await steer(ctx, [feet(bot)]);
    if (stuckAt) this.#shunned.add(keyOf(stuckAt));
  }

  /** @type {(needed: number, extra: number) => Promise<void>} */
  async #restock(needed, extra) {
    if (this.#isBarren)
      throw new Lack('it takes spare dirt for scaffolding, and none can be dug nearby; get some');
    await digScaffolding(this.site, needed + extra);
    this.#isBarren = spareBlocks(this.site) < needed;
  }

  /** @type {(urgent: Job[], job: Job) => Promise<void>} by a route that may dig through the land, or at worst the work */
  async #forceWay(urgent, job) {
    const { bot } = this;
    this.#shunned.clear();
    if (await takeStance(this.ctx, job.cell, { accept: (from) => !hinders(bot, from, job) })) {
      job.stance = feet(bot);
      return;
    }
    for (const lost of ++this.#deadEnds < MAX_DEAD_ENDS ? [job] : urgent) lost.failure = new Error(NO_WAY);
  }

  /** @type {(jobs: Job[]) => Promise<boolean>} does those that it can from where it is, and says whether there were any */
  async #workHere(jobs) {
    const { site, ctx, bot } = this;
    const here = feet(bot);
    const near = jobs.filter(({ cell }) => reaches(here, cell));
    // Digging goes down and ends underfoot. Building goes up, and from afar, so that it sees what it does.
    const height = (/** @type {Job} */ { cell, deed }) => (deed === 'dig' ? -cell.y - 1e3 : cell.y);
    const isUnderfoot = (/** @type {Job} */ { cell }) => Number(cell.plus(UP).equals(here));
    near.sort(
      (a, b) =>
        isUnderfoot(a) - isUnderfoot(b) ||
        height(a) - height(b) ||
        b.cell.distanceTo(here) - a.cell.distanceTo(here),
    );
    const isCrowded = (/** @type {Job} */ job) =>
      job.deed === 'dig'
        ? isMateInTheWay(bot, job)
        : job.deed === 'place' &&
          hasShape(bot, job.state.name) &&
          [job, otherHalf(job)].some((part) => part && occupied(bot, part.cell));
    const doable = () => near.filter((job) => this.#isDue(job) && canWork(site, here, job));

    let exit = near.length ? exitFrom(site) : undefined;
    let worked = false;
    while (exit && feet(bot).equals(here)) {
      const job = near.find((job) => this.#isDue(job) && canWork(site, here, job) && !isCrowded(job));
      if (!job) break;
      if (isOnTheWay(exit, job.cell)) {
        const block = blockFor(bot.registry, job.deed === 'dig' ? site.air : job.state);
        const after = exitFrom(site, { changes: [{ cell: job.cell, block }] });
        if (after.ease < exit.ease) {
          for (const key of [keyOf(here), ...after.room]) job.barred.add(key);
          continue;
        }
        exit = after;
      }
      worked = true;
      await this.#attempt([job], () => this.#work(job));
      if (job.deed === 'dig' && isUnderfoot(job)) {
        await within(ctx, PATIENCE_TICKS, () => feet(bot).y < here.y);
        break;
      }
    }
    const crowded = worked ? [] : doable().filter(isCrowded);
    if (!crowded.length) return worked;
    await within(ctx, PATIENCE_TICKS, () => !crowded.every(isCrowded));
    for (const job of crowded) {
      this.#miss(job, 'a mob or a player is in the way');
      // The mate may be waiting for this bot to move, so it tries from elsewhere.
      if (isMateInTheWay(bot, job)) job.barred.add(keyOf(here));
    }
    return true;
  }

  /** @type {(job: Job) => boolean} whether there is something to do for it now */
  #isDue(job) {
    const { site, ctx, bot } = this;
    if (job.failure) return false;
    if (this.#prop?.steps.includes(job))
      return !hasShape(bot, nameAt(bot, job.cell)) && spareBlocks(site) > 0;
    const isTop = () =>
      !site.scaffolds.has(keyOf(job.cell.plus(UP))) || !hasShape(bot, nameAt(bot, job.cell.plus(UP)));
    if (site.review(job) !== 'place') return Boolean(job.deed) && (!job.temporary || isTop());
    return have(ctx, job.state.item ?? '') > 0 && clicksNow(site, job).length > 0;
  }

  /** @param {Job} job */
  async #work(job) {
    const { site, ctx } = this;
    if (++job.tries > MAX_TRIES) throw new Error('it does not stay as it should be');
    if (job.deed === 'dig') {
      if (job.tries > 2 && !job.temporary && nameAt(this.bot, job.cell) === job.state.name)
        throw new Error('the server does not place it that way round');
      if (!job.temporary) spareMatesScaffolding(site, job);
      this.#spent.delete(keyOf(job.cell));
      site.scaffolds.delete(keyOf(job.cell));
      return clear(ctx, job);
    }
    const clicks = clicksNow(site, job);
    const click = clicks[Math.floor(job.misses / REFUSAL) % clicks.length];
    const done = await (job.deed === 'swing'
      ? swing(ctx, job)
      : job.temporary
        ? put(ctx, scaffolding(ctx)[0].item, job.cell, click)
        : lay(site.outside, job, click));
    const { item = '' } = job.state;
    if (done && !job.temporary && ctx.keep[item]) ctx.keep[item]--;
    if (done) return;
    if (!job.temporary) this.#unanswered.add(job);
    this.#miss(job, 'the server refused it; it may need another block to stand on or hang from', REFUSAL);
  }

  async #claimLate() {
    for (const job of this.#unanswered) {
      if (this.site.review(job)) continue;
      this.#unanswered.delete(job);
      await claim(this.ctx, job);
    }
  }

  /** @type {(job: Job, reason: string, weight?: number) => void} */
  #miss(job, reason, weight = 1) {
    job.misses += weight;
    if (job.misses >= MAX_MISSES) job.failure ??= new Error(reason);
  }

  /** @type {(jobs: Job[], work: () => unknown) => Promise<void>} an error gives up those jobs, and no others */
  async #attempt(jobs, work) {
    try {
      await work();
    } catch (error) {
      if (this.ctx.signal.aborted || error instanceof TypeError) throw error;
      for (const job of jobs) job.failure = /** @type {Error} */ (error);
    }
  }
}

/**
 * Does all of the plan that can be done, then throws if that is not all of it.
 * @param {Context} ctx
 * @param {import('./plan').Plan} plan
 * @param {{ whole: boolean }} options whether it is a whole job, and not one block of a loop. Then the bot also takes
 *   down the scaffolding that earlier calls left there, and ends outside what it has put up
 */
async function construct(ctx, plan, { whole }) {
  if (!plan.size) return;
  const { bottom, top } = bounds(ctx.bot);
  const stray = [...plan.values()].find(({ cell }) => cell.y < bottom || cell.y > top);
  if (stray) throw new Error(`${stray.cell} is outside the world, which goes from y = ${bottom} to ${top}`);
  const site = new Site(ctx, plan, whole);
  const before = site.wrong();
  await new Builder(site).run();
  if (whole && before.some((job) => !site.review(job) && isSolid(ctx.bot, job.cell))) await stepOut(site);
  const error = shortfall(site);
  if (error) throw error;
}

module.exports = { construct };
