// Caves. A tunnel runs where two noises are both near zero, and a cavern lies where a third is high.

const { AIR, stateOf } = require('../blocks/blocks');
const { MIN_Y } = require('../blocks/chunk');
const { SEA_LEVEL, ramp } = require('./land');
const { blend, noise3, remembered } = require('./noise');

/** @import { Land, Spot } from './land' */

const [WATER, LAVA] = [stateOf('water'), stateOf('lava')];
/** The lowest air in a cave. */
const LAVA_LEVEL = -54;
const FLOOR = -59;
const AQUIFER_DEPTH = 24;
/** As in vanilla, noise is read every 4 blocks across and 8 up, and blended between. */
const STEP = 8;
/** Two for wide tunnels, two for narrow ones, and one for caverns. */
const FIELDS = 5;

/** Whether an open cell there would hold water or lava. @param {Spot} spot @param {number} y */
const isFlooded = ({ height, aquifer }, y) =>
  y > height ? y < SEA_LEVEL : y <= aquifer.level && y > aquifer.level - AQUIFER_DEPTH;

/** The least square of a value that runs from one number to another. @param {number} from @param {number} to */
const nearest = (from, to) => (from * to < 0 ? 0 : Math.min(from * from, to * to));

/** Whether no cave can be met while the fields run from one set of values to a second. @param {Float64Array} ends */
const isSolid = (ends) =>
  nearest(ends[0], ends[5]) + nearest(ends[1], ends[6]) >= 1 &&
  nearest(ends[2], ends[7]) + nearest(ends[3], ends[8]) >= 1 &&
  ends[4] <= 1 &&
  ends[9] <= 1;

/**
 * The steps, between four soundings, that a cave may pass through. Most are solid, and need no closer look.
 * @param {Float32Array[]} corners
 */
function hollowSteps(corners) {
  const [nw, ne, sw, se] = corners;
  const bounds = new Float64Array(2 * FIELDS);
  const steps = [];
  const length = Math.min(nw.length, ne.length, sw.length, se.length);
  for (let at = 0; at + FIELDS < length; at += FIELDS) {
    for (let field = 0, i = at, j = at + FIELDS; field < FIELDS; field++, i++, j++) {
      bounds[field] = Math.min(nw[i], ne[i], sw[i], se[i], nw[j], ne[j], sw[j], se[j]);
      bounds[FIELDS + field] = Math.max(nw[i], ne[i], sw[i], se[i], nw[j], ne[j], sw[j], se[j]);
    }
    if (!isSolid(bounds)) steps.push(at / FIELDS);
  }
  return steps;
}

/** @param {bigint} seed @param {Land} land */
function createCaves(seed, land) {
  const [wideA, wideB] = ['a', 'b'].map((name) => noise3(seed, `wide ${name}`, 105, 70));
  const [narrowA, narrowB] = ['a', 'b'].map((name) => noise3(seed, `narrow ${name}`, 64, 52));
  const caverns = noise3(seed, 'caverns', 125, 52);
  const crags = noise3(seed, 'crags', 22, 20);

  /** The fields at each step up from the bottom, scaled so that a cave's wall is at 1. */
  const soundingAt = remembered(64, (i, k) => {
    const [x, z] = [i * 4, k * 4];
    const { height } = land(x, z);
    // It reaches well above the ground, for the sake of higher spots nearby.
    const sounding = new Float32Array(FIELDS * Math.ceil((height + 24 - MIN_Y) / STEP));
    for (let at = 0, y = MIN_Y; at < sounding.length; at += FIELDS, y += STEP) {
      const crag = crags(x, y, z);
      const cramped = 0.6 * ramp(24, 0, height - y) + 0.06 * ramp(-10, 50, y) + 0.55 * ramp(-41, -64, y);
      const bore = 0.125 - 0.06 * ramp(-44, -64, y);
      sounding[at] = wideA(x, y, z) / bore + 0.5 * crag;
      sounding[at + 1] = wideB(x, y, z) / bore;
      sounding[at + 2] = narrowA(x, y, z) / 0.095;
      sounding[at + 3] = narrowB(x, y, z) / 0.095;
      sounding[at + 4] = 0.335 + caverns(x, y, z) + 0.24 * crag - cramped;
    }
    return sounding;
  });
  const squareAt = remembered(8, (i, k) => {
    const corners = [soundingAt(i, k), soundingAt(i + 1, k), soundingAt(i, k + 1), soundingAt(i + 1, k + 1)];
    return { corners, steps: hollowSteps(corners) };
  });
  /** The fields at the foot of a step, and then at its head. */
  const ends = new Float64Array(2 * FIELDS);

  /** Cuts the caves out of a column of blocks. @param {Uint16Array} column @param {number} x @param {number} z */
  return function carve(column, x, z) {
    const { corners, steps } = squareAt(x >> 2, z >> 2);
    const [nw, ne, sw, se] = corners;
    const spot = land(x, z);
    // Tunnels pinch shut under water and shores, and only the wide ones break the surface elsewhere.
    const pinch = 0.45 + 0.55 * ramp(SEA_LEVEL + 5, SEA_LEVEL, spot.height);
    const east = land(x + 1, z);
    const west = land(x - 1, z);
    const south = land(x, z + 1);
    const north = land(x, z - 1);
    for (const step of steps) {
      const foot = MIN_Y + step * STEP;
      if (foot > spot.height) break;
      for (let i = 0, at = step * FIELDS; i < ends.length; i++, at++) {
        ends[i] = blend(nw[at], ne[at], sw[at], se[at], (x & 3) / 4, (z & 3) / 4);
      }
      if (isSolid(ends)) continue;
      for (let y = Math.max(foot, FLOOR); y < foot + STEP && y <= spot.height; y++) {
        const t = (y - foot) / STEP;
        const a = ends[0] + (ends[5] - ends[0]) * t;
        const b = ends[1] + (ends[6] - ends[1]) * t;
        const c = ends[2] + (ends[7] - ends[2]) * t;
        const d = ends[3] + (ends[8] - ends[3]) * t;
        const cavern = ends[4] + (ends[9] - ends[4]) * t;
        const shallow = spot.height - y < 14 ? ramp(14, 5, spot.height - y) : 0;
        if (a * a + b * b >= 1 - shallow * pinch && c * c + d * d >= 1 - shallow && cavern <= 1) continue;
        if (isFlooded(spot, y)) column[y - MIN_Y] = spot.aquifer.molten ? LAVA : WATER;
        // Rock stays wherever it holds a fluid back, which would otherwise hang there until something disturbed it.
        else if (isFlooded(spot, y + 1) || isFlooded(east, y) || isFlooded(west, y)) continue;
        else if (!isFlooded(south, y) && !isFlooded(north, y))
          column[y - MIN_Y] = y < LAVA_LEVEL ? LAVA : AIR;
      }
    }
  };
}

module.exports = { createCaves };
