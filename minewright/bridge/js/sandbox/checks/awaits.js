// Promises that are thrown away, or taken for their results. One that is handed on may be awaited elsewhere.

const { vocabulary } = require('../../actions/arguments');
const { GLOBALS } = require('../prelude');
const { borrowed, callsIn, definition, keyOf, pathOf } = require('../source');

/**
 * @typedef {import('acorn').AnyNode} Node
 * @typedef {import('../source').Source} Source
 * @typedef {'dropped' | 'misread' | 'kept'} Fate
 */

const SLOW_WORDS = vocabulary.filter(({ instant }) => !instant).map(({ name }) => name);

/** @type {(source: Source, library: string[]) => Generator<import('./index').Flaw>} */
function* missingAwaits(source, library) {
  const acts = new Set([...SLOW_WORDS, ...library.filter((name) => !GLOBALS.includes(name))]);
  const acting = actingFunctions(source, acts);
  for (const node of callsIn(source)) {
    const { callee } = node;
    const helper = definition(source, callee);
    const path = pathOf(source, callee);
    const isSlow = acts.has(path) || path === 'bot.waitForTicks';
    if (isSlow || isAsync(helper)) {
      const fate = fateOf(source, node);
      // A helper that only logs or watches may be left to itself.
      if (fate === 'misread' || (fate === 'dropped' && (isSlow || acting.has(helper)))) {
        const name = callee.type === 'Identifier' ? callee.name : path;
        const message = enclosing(source, node).length
          ? `missing await: write await ${name}(...)`
          : `${name}() is called outside any function; remove that, as the last async function is run for you`;
        yield { node, message };
      }
    } else if (callee.type === 'MemberExpression' && keyOf(callee) === 'forEach') {
      const [argument] = node.arguments;
      const callback = argument && (definition(source, argument) ?? argument);
      const isShort = callback?.type === 'ArrowFunctionExpression' && callback.body.type === 'CallExpression';
      const promises =
        isAsync(callback) || (isShort && acts.has(pathOf(source, Object(callback.body).callee)));
      if (promises && acting.has(callback))
        yield {
          node,
          message: 'missing await: forEach does not wait; write for (const x of list) { await ... }',
        };
    }
  }
}

/** @type {(node?: Node) => boolean} */
const isAsync = (node) => Boolean(node && 'async' in node && node.async && !node.generator);

/** @type {(source: Source, node: Node) => Node[]} the functions that it is in */
function enclosing({ parents }, node) {
  const functions = [];
  for (let outer = parents.get(node); outer; outer = parents.get(outer))
    if ('params' in outer) functions.push(outer);
  return functions;
}

/** @type {(source: Source, acts: Set<string>) => Set<Node | undefined>} those that lead to an action or skill */
function actingFunctions(source, acts) {
  const callers = Map.groupBy(
    callsIn(source),
    ({ callee }) => borrowed(source, callee) ?? definition(source, callee),
  );
  /** @type {Set<Node | string>} grows as it is gone through */
  const acting = new Set(acts);
  for (const callee of acting) {
    for (const call of callers.get(callee) ?? [])
      for (const outer of enclosing(source, call)) acting.add(outer);
  }
  return new Set([...acting].filter((one) => typeof one !== 'string'));
}

/** @type {(source: Source, node: Node, followed?: boolean) => Fate} what becomes of the promise in that node */
function fateOf(source, node, followed = false) {
  const parent = source.parents.get(node);
  switch (parent?.type) {
    case 'ExpressionStatement':
      return 'dropped';
    case 'BinaryExpression':
    case 'TemplateLiteral':
      return 'misread';
    case 'UnaryExpression':
      return parent.operator === '!' ? 'misread' : 'kept';
    case 'IfStatement':
    case 'WhileStatement':
    case 'DoWhileStatement':
      return 'misread';
    case 'ConditionalExpression':
      return parent.test === node ? 'misread' : fateOf(source, parent, followed);
    case 'LogicalExpression':
    case 'ChainExpression':
      return fateOf(source, parent, followed);
    case 'AssignmentExpression':
      return /^[-+*/]=$/.test(parent.operator) ? 'misread' : 'kept';
    case 'CallExpression':
      return vocabulary.some(({ name }) => name === borrowed(source, parent.callee)) ? 'misread' : 'kept';
    case 'MemberExpression': {
      const [key, call] = [keyOf(parent), source.parents.get(parent)];
      if (key === 'catch' && call) return fateOf(source, call, followed);
      return key === 'then' || key === 'finally' ? 'kept' : 'misread';
    }
    case 'VariableDeclarator':
      if (parent.id.type !== 'Identifier') return 'misread';
      return followed ? 'kept' : fateOfVariable(source, parent.id);
    default:
      return 'kept';
  }
}

/** @type {(source: Source, name: Node) => Fate} */
function fateOfVariable(source, name) {
  const uses = source.references.get(name)?.resolved?.references.filter((use) => use.isRead()) ?? [];
  const fates = uses.map(({ identifier }) => fateOf(source, /** @type {Node} */ (identifier), true));
  return /** @type {const} */ (['kept', 'misread']).find((fate) => fates.includes(fate)) ?? 'dropped';
}

module.exports = { missingAwaits };
