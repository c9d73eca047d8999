// How entities move. A server tells where each is only every few ticks, and seldom how fast it goes.

const { Vec3 } = require('vec3');

/** @typedef {{ position: Vec3, at: number }} Fix */

const TICK_MS = 50;
/** Over a shorter time, a late packet would double the speed. */
const BASELINE_MS = 250;
/** No server leaves a moving mob untold for longer. */
const SILENCE_MS = 700;
/** In blocks a tick. Anything faster has teleported. */
const FASTEST = 4;

/** Oldest first. @type {WeakMap<Entity, Fix[]>} */
const tracks = new WeakMap();

/** @param {Bot} bot */
function watchMotion(bot) {
  bot.on('entityMoved', (entity) => {
    const fix = { position: entity.position.clone(), at: Date.now() };
    const track = tracks.get(entity) ?? [];
    const last = track.at(-1);
    if (last?.position.equals(fix.position)) return;
    const leap = FASTEST * Math.max(2, (fix.at - (last?.at ?? 0)) / TICK_MS);
    const goesOn = last && fix.at - last.at < 2 * SILENCE_MS && last.position.distanceTo(fix.position) < leap;
    const fixes = goesOn ? [...track, fix] : [fix];
    while (fixes.length > 2 && fix.at - fixes[1].at >= BASELINE_MS) fixes.shift();
    tracks.set(entity, fixes);
  });
}

/** @type {(entity: Entity) => Vec3} in blocks a tick */
function velocityOf(entity) {
  const fixes = tracks.get(entity) ?? [];
  const [first, last] = [fixes[0], fixes[fixes.length - 1]];
  const span = last ? last.at - first.at : 0;
  // It has stopped once its next move is well overdue.
  if (span < TICK_MS || Date.now() - last.at > BASELINE_MS + Math.min(SILENCE_MS, span / (fixes.length - 1)))
    return new Vec3(0, 0, 0);
  return last.position.minus(first.position).scaled(TICK_MS / span);
}

/** @type {(entity: Entity) => Vec3} where it has got to since the server last told */
function placeOf(entity) {
  const at = tracks.get(entity)?.at(-1)?.at ?? Date.now();
  return entity.position.plus(velocityOf(entity).scaled((Date.now() - at) / TICK_MS));
}

module.exports = { TICK_MS, watchMotion, velocityOf, placeOf };
