// Keeping near an owner: what `follow` and `guard` share.

const { wayFrom } = require('../combat/melee');
const { nextOn, stride } = require('../movement/footwork');
const { eyesOf, ownerInSight } = require('../perception/owners');
const { eachTick, unless } = require('../runtime/context');
const { notice } = require('../runtime/notices');
const { ELBOW_ROOM, approach, isBeside, whereabouts } = require('./approach');

/** It lets the owner get this far before it sets off, so that it does not dog each step. */
const SLACK = 4.5;
/** How long it waits before it looks again for a way that was not there. */
const RETRY_TICKS = 600;

/** When each call ends, however often a reflex has it start again. @type {WeakMap<object, number>} */
const ends = new WeakMap();
/** Whether the user has been told that the bot has lost its owner, since it was last beside them. */
let hasTold = false;

/** @type {(ctx: Context, seconds: number) => () => boolean} the test of whether this call's time is up */
function timer({ call }, seconds) {
  const end = ends.get(call) ?? Date.now() + seconds * 1000;
  ends.set(call, end);
  return () => Date.now() >= end;
}

/** @type {(ctx: Context, name: string, isOver: (tick: number) => unknown) => Promise<void>} facing the owner, and out of their way */
function standBy(ctx, name, isOver) {
  const { bot } = ctx;
  /** @type {Vec3[]} */
  let way = [];
  return eachTick(ctx, (tick) => {
    const owner = ownerInSight(bot, name);
    const isInTheWay = owner && owner.position.distanceTo(bot.entity.position) < ELBOW_ROOM;
    if (tick % 4 === 1) way = isInTheWay ? wayFrom(bot, [owner], 2) : way;
    const over = Boolean(isOver(tick));
    stride(bot, over ? undefined : nextOn(bot, way), owner && eyesOf(owner));
    return over;
  });
}

/** @type {(ctx: Context, name: string) => Promise<never>} until its signal aborts. If it loses them, it waits */
async function keepNear(ctx, name) {
  const { bot } = ctx;
  for (;;) {
    const trouble = await approach(ctx, name);
    if (trouble && !hasTold) notice(`Waiting for ${name}: ${trouble}.`);
    hasTold = Boolean(trouble);
    const was = whereabouts(bot, name);
    await standBy(ctx, name, (tick) => {
      const place = whereabouts(bot, name);
      if (!place) return false;
      if (!trouble) return !isBeside(bot, bot.entity.position, place, SLACK);
      return !was || place.distanceTo(was) > 2 || tick > RETRY_TICKS;
    });
  }
}

/** @type {(ctx: Context, name: string, cause: () => unknown) => Promise<unknown>} until there is cause to stop */
const escort = (ctx, name, cause) => unless(ctx, cause, (current) => keepNear(current, name));

module.exports = { timer, standBy, escort };
