// Phaser's classes are object literals, which a bundler cannot trim. This drops each of their methods whose name is
// used nowhere: not in the code that stays, and not in ours. Going by names alone, it can only keep too much.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [part: string]: unknown;
}

interface Method {
  readonly node: Node;
  /** The names that its body uses. */
  readonly uses: Set<string>;
}

/** Called by the language, or by Phaser's class helper. */
const ALWAYS_USED = ['initialize', 'constructor', 'toString', 'toJSON', 'valueOf', 'get', 'set'];
const FOLDERS_THAT_USE_PHASER = ['src/engine', 'src/entities', 'src/scenes'];

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

function nameOf(node: unknown): string {
  return isNode(node) ? String(node.name ?? node.value) : '';
}

/** The `{…}` of `new Class({…})`. */
function classBodyIn(node: Node): Node[] {
  const isClass = node.type === 'NewExpression' && /^Class\b/.test(nameOf(node.callee));
  const [body] = isClass ? (node.arguments as Node[]) : [];
  return body?.type === 'ObjectExpression' ? (body.properties as Node[]) : [];
}

/** Notes the names that `node` uses, and sets each method aside with those of its own. */
function survey(node: Node, uses: Set<string>, methods: Map<Node, Method>): void {
  if (node.type === 'MemberExpression') uses.add(nameOf(node.property));
  if (node.type === 'Literal') uses.add(nameOf(node));
  for (const member of classBodyIn(node))
    if (isNode(member.value) && member.value.type === 'FunctionExpression')
      methods.set(member, { node: member, uses: new Set() });
  for (const child of Object.values(node).flat().filter(isNode))
    survey(child, methods.get(child)?.uses ?? uses, methods);
}

function ourWords(): string[] {
  return FOLDERS_THAT_USE_PHASER.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(/(?<=\.)\w+/g) ?? []),
  );
}

export function dropUnusedMethods(): Plugin {
  return {
    name: 'drop-unused-methods',
    renderChunk(code, { name }) {
      if (name !== 'engine') return undefined;
      const [used, methods] = [new Set([...ALWAYS_USED, ...ourWords()]), new Map<Node, Method>()];
      survey(this.parse(code) as unknown as Node, used, methods);
      const unused = new Set(methods.values());
      const byName = new Map<string, Method[]>();
      for (const method of unused)
        byName.set(nameOf(method.node.key), [...(byName.get(nameOf(method.node.key)) ?? []), method]);
      // A set's iterator also visits what is added on the way.
      for (const word of used) {
        for (const method of byName.get(word) ?? []) {
          unused.delete(method);
          for (const next of method.uses) used.add(next);
        }
      }
      const cuts = [...unused].map(({ node }) => node).sort((a, b) => a.start - b.start);
      const pieces = [...cuts, { start: code.length }].map(({ start }, index) =>
        code.slice(cuts[index - 1]?.end ?? 0, start),
      );
      return pieces.map((piece, index) => (index > 0 ? piece.replace(/^\s*,/, '') : piece)).join('');
    },
  };
}
