// Going back to a remembered place, which may be far beyond the land that is loaded.

const { digDown } = require('../actions/digDown');
const { goUp } = require('../actions/goUp');
const { feet } = require('../perception/terrain');
const { travel } = require('./walk');

/** Within this distance across, and up or down, an ordinary route does the rest. */
const CLOSE = 12;
const LEG = 32;
const MAX_SETBACKS = 4;

/** @type {(ctx: Context, place: Vec3) => Promise<boolean>} whether it got close, overland and then down */
async function returnTo(ctx, place) {
  const { bot } = ctx;
  const left = () => feet(bot).xzDistanceTo(place);
  for (let setbacks = 0; left() > CLOSE; ) {
    if (left() > LEG || place.y - feet(bot).y > CLOSE) await goUp(ctx);
    const ring = Math.max(CLOSE, left() - LEG);
    const arrived = await travel(ctx, {
      heuristic: (cell) => 2 * cell.xzDistanceTo(place),
      isEnd: (cell) => cell.xzDistanceTo(place) <= ring,
    });
    if (!arrived && ++setbacks > MAX_SETBACKS) return false;
  }
  if (place.y - feet(bot).y > 2 * CLOSE) await goUp(ctx);
  if (feet(bot).y - place.y > CLOSE) await digDown(ctx, place.y);
  return true;
}

module.exports = { returnTo };
