// Names that stand for nothing.

const { insteadOf, likeliest } = require('../faults');
const { GLOBALS, MEMBERS, VOYAGER_GLOBALS, WORDS } = require('../prelude');
const { keyOf, pathOf } = require('../source');

/**
 * @typedef {import('acorn').AnyNode} Node
 * @typedef {import('../source').Source} Source
 * @typedef {import('./index').Flaw} Flaw
 */

/** @type {(source: Source, library: string[]) => Generator<Flaw>} */
function* unknownNames(source, library) {
  // With these, code can make up names as it runs.
  if (source.borrows.some((name) => name === 'globalThis' || name === 'eval')) return;
  const offered = [...WORDS, ...library, ...(source.isVoyagers ? VOYAGER_GLOBALS : []), ...GLOBALS];
  const known = new Set([...offered, ...looselyDefined(source)]);
  for (const { identifier, resolved, from } of source.references.values()) {
    const [node, name] = [/** @type {Node} */ (identifier), identifier.name];
    if (resolved || known.has(name)) continue;
    const parent = source.parents.get(node);
    // It may be a helper inside any other of Voyager's skills.
    if (source.isVoyagers && parent?.type === 'CallExpression' && parent.callee === node) continue;
    known.add(name);
    const cure = source.declares.has(name)
      ? 'it is declared in another block or function, so declare it further out or pass it in'
      : insteadOf(name, [...visibleFrom(from), ...offered]);
    yield { node, message: `'${name}' is not defined; ${cure}` };
  }
}

/** What works undeclared outside strict mode: assigning, asking `typeof`, and a function after its block. */
function* looselyDefined(/** @type {Source} */ { parents, references }) {
  for (const use of references.values()) if (!use.resolved && use.isWriteOnly()) yield use.identifier.name;
  for (const node of parents.keys()) {
    if (node.type === 'FunctionDeclaration' && !node.async && node.id) yield node.id.name;
    if (node.type === 'UnaryExpression' && node.operator === 'typeof' && node.argument.type === 'Identifier')
      yield node.argument.name;
  }
}

/** @type {(scope: import('eslint-scope').Scope | null) => string[]} */
const visibleFrom = (scope) =>
  scope
    ? [...scope.variables.flatMap(({ name, defs }) => (defs.length ? name : [])), ...visibleFrom(scope.upper)]
    : [];

/** @type {(source: Source) => Generator<Flaw>} */
function* unknownMembers(source) {
  if (source.isVoyagers) return;
  for (const node of source.parents.keys()) {
    if (node.type !== 'MemberExpression') continue;
    const [object, key] = [pathOf(source, node.object), keyOf(node)];
    const members = MEMBERS.get(object);
    if (!members || !key || members.includes(key) || key in Object.prototype) continue;
    const meant = likeliest(key, [...members, ...WORDS]);
    const nearest = meant && (members.includes(meant) ? `${object}.${meant}` : `the action ${meant}()`);
    const cure = nearest ? `did you mean ${nearest}?` : `use the actions, or: ${members.join(', ')}`;
    yield { node, message: `${object}.${key} is not available; ${cure}` };
  }
}

module.exports = { unknownNames, unknownMembers };
