// Finds faults in a skill without running it. Each check keeps quiet unless it is certain.

const { read } = require('../source');
const { wrongArguments } = require('./arguments');
const { missingAwaits } = require('./awaits');
const { unknownMembers, unknownNames } = require('./names');

/**
 * @typedef {import('../source').Source} Source
 * @typedef {{ node: import('acorn').Node, message: string }} Flaw
 */

const USUAL_VERSION = '1.20.4';
const MAX_FLAWS = 5;
const MAX_LENGTH = 195;

/**
 * @param {Source} source
 * @param {string[]} library the names of the skills that it may call
 * @param {Registry} registry
 * @throws with a line for each fault
 */
function vet(source, library, registry) {
  const checks = [
    unknownNames(source, library),
    unknownMembers(source),
    wrongArguments(source, registry),
    missingAwaits(source, library),
  ];
  /** @type {Map<string, number>} each message, with the first line that it is about */
  const lines = new Map();
  // Finding the nearest name is slow, so each check stops once there is enough to say.
  for (const check of checks) {
    let found = 0;
    for (const { node, message } of check) {
      lines.set(message, Math.min(node.loc?.start.line ?? 1, lines.get(message) ?? Infinity));
      if (++found > 10 * MAX_FLAWS) break;
    }
  }
  if (!lines.size) return;
  const all = [...lines]
    .sort(([, a], [, b]) => a - b)
    .map(([message, line]) => `line ${line}: ${message}`.slice(0, MAX_LENGTH));
  throw new Error(all.slice(0, MAX_FLAWS).join('\n') + (all.length > MAX_FLAWS ? '\nand more' : ''));
}

/**
 * The fields of Signature in messages.py.
 * @param {{ code: string, library: string[], minecraft: string | null }} request
 */
function signature({ code, library, minecraft }) {
  try {
    const source = read(code);
    const registry = require('minecraft-data')(minecraft ?? USUAL_VERSION);
    if (!registry) throw new Error(`there is no data for Minecraft ${minecraft}`);
    vet(source, library, /** @type {Registry} */ (registry));
    return { name: source.name };
  } catch (error) {
    return { error: /** @type {Error} */ (error).message };
  }
}

module.exports = { vet, signature };
