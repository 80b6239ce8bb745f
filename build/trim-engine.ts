// Phaser is CommonJS and its classes are object literals, so a bundler can neither trim it nor shorten its names.
// This drops each method and file that nothing names, neither the code that stays nor ours, and shortens the names
// that only Phaser itself uses. Going by names alone, it can only keep too much.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minify } from 'terser';
import type { Plugin } from 'vite';

interface Node {
  readonly type: string;
  readonly start: number;
  readonly end: number;
  readonly [part: string]: unknown;
}

/** A method, a file, or a variable at the top of a file. */
interface Piece {
  readonly node: Node;
  readonly name: string;
  /** The names that it uses. */
  readonly uses: Set<string>;
  /** The names that the piece around it uses, or the chunk itself. */
  readonly outerUses: Set<string>;
}

interface Survey {
  readonly pieces: Piece[];
  /** The properties that Phaser makes itself, unlike those of the browser. */
  readonly ownProperties: Set<string>;
  readonly wordsInStrings: Set<string>;
}

/** Used by the language, by the bundler or by Phaser's class helper. */
const ALWAYS_USED = [
  'initialize',
  'Extends',
  'Mixins',
  'constructor',
  'toString',
  'toJSON',
  'valueOf',
  'get',
  'set',
  'default',
];
const FOLDERS_THAT_USE_PHASER = ['src/engine', 'src/entities', 'src/scenes'];
/** The bundler wraps each CommonJS file in a function of such a name. */
const FILE = /^require_/;

function isNode(value: unknown): value is Node {
  return typeof value === 'object' && value !== null && 'type' in value;
}

function nameOf(node: unknown): string {
  return isNode(node) ? String(node.name ?? node.value) : '';
}

/** Whether leaving this value out changes nothing but what refers to it: a function, a getter, or another file. */
function isCode(value: unknown): boolean {
  if (!isNode(value)) return false;
  if (value.type === 'ObjectExpression') return (value.properties as Node[]).some(({ key }) => nameOf(key) === 'get');
  return value.type === 'FunctionExpression' || (value.type === 'CallExpression' && FILE.test(nameOf(value.callee)));
}

function onlyVariableOf(node: Node): Node | undefined {
  const variables = node.type === 'VariableDeclaration' ? (node.declarations as Node[]) : [];
  return variables.length === 1 ? variables[0] : undefined;
}

/** Notes the names that `node` uses, and sets each piece aside with those of its own. A variable's name counts within its `file`. */
function visit(node: Node, file: string, outerUses: Set<string>, survey: Survey): void {
  const variable = onlyVariableOf(node);
  const isFile = !file && FILE.test(nameOf(variable?.id)) && nameOf((variable?.init as Node)?.callee) !== 'require';
  const isMember = file && node.type === 'Property' && isCode(node.value);
  const variableName = (id: unknown): string => (FILE.test(nameOf(id)) ? nameOf(id) : `${file} ${nameOf(id)}`);
  let uses = outerUses;
  if (isFile || isMember || (file && isCode(variable?.init))) {
    uses = new Set();
    survey.pieces.push({ node, name: isMember ? nameOf(node.key) : variableName(variable?.id), uses, outerUses });
  }
  if (isMember) survey.ownProperties.add(nameOf(node.key));
  if (
    file &&
    node.type === 'AssignmentExpression' &&
    isNode(node.left) &&
    (node.left.object as Node)?.type === 'ThisExpression'
  )
    survey.ownProperties.add(nameOf(node.left.property));
  if (node.type === 'Identifier') uses.add(variableName(node));
  if (node.type === 'MemberExpression') uses.add(nameOf(node.property));
  if (node.type === 'Literal') for (const word of nameOf(node).match(/\w+/g) ?? []) survey.wordsInStrings.add(word);
  if (node.type === 'Literal') uses.add(nameOf(node));
  for (const child of Object.values(node).flat().filter(isNode))
    visit(child, isFile ? nameOf(variable?.id) : file, uses, survey);
}

function wordsIn(folders: readonly string[], pattern: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .flatMap((file) => readFileSync(join(folder, file), 'utf8').match(pattern) ?? []),
  );
}

function withoutUnused(code: string, pieces: readonly Piece[], used: Set<string>): string {
  const live = new Set([used]);
  for (let before = 0; live.size > before; ) {
    before = live.size;
    for (const { name, uses, outerUses } of pieces) {
      if (live.has(uses) || !live.has(outerUses) || !used.has(name)) continue;
      live.add(uses);
      for (const next of uses) used.add(next);
    }
  }
  let [kept, from] = ['', 0];
  for (const { node, name } of pieces) {
    if (used.has(name) || node.start < from) continue;
    kept += code.slice(from, node.start);
    from = node.end + (code[node.end] === ',' ? 1 : 0);
  }
  return kept + code.slice(from);
}

export function trimEngine(): Plugin {
  return {
    name: 'trim-engine',
    async renderChunk(code, { name }) {
      if (name !== 'engine') return undefined;
      const used = new Set([...ALWAYS_USED, ...wordsIn(FOLDERS_THAT_USE_PHASER, /(?<=\.)\w+/g)]);
      const survey: Survey = { pieces: [], ownProperties: new Set(), wordsInStrings: new Set() };
      visit(this.parse(code) as unknown as Node, '', used, survey);
      // Terser adds the browser's names to these.
      const reserved = [...ALWAYS_USED, ...survey.wordsInStrings, ...new Set(wordsIn(['src'], /\w+/g))];
      // The shortest names are left alone, since the chunks' exports have such names.
      const regex = new RegExp(`^(${[...survey.ownProperties].filter((each) => /^\w{3,}$/.test(each)).join('|')})$`);
      const trimmed = withoutUnused(code, survey.pieces, used);
      return (await minify(trimmed, { compress: false, mangle: { properties: { regex, reserved } } })).code;
    },
  };
}
