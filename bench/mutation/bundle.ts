// Bundles a folder's tests once, with each number of the chosen files turned into `__number(id, value)`.
import { readdirSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, createFilter, type Plugin, parseSync } from 'vite';
import { content } from '../../build/content';
import { phaserAlias } from '../../build/slim-phaser';

export interface Literal {
  readonly id: number;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly value: number;
  /** The line that it stands in. */
  readonly source: string;
}

const ENTRY = 'virtual:all-tests';

/** The numbers of a syntax tree, without those that are only types. */
function* numbersIn(node, parent = undefined) {
  if (typeof node !== 'object' || node === null || node.type === 'TSLiteralType') return;
  if (node.type === 'Literal' && typeof node.value === 'number')
    yield { ...node, isKey: parent.key === node && !parent.computed };
  else for (const child of Object.values(node)) yield* numbersIn(child, node);
}

function switchableNumbers(isChosen: (path: string) => boolean, literals: Literal[]): Plugin {
  return {
    name: 'switchable-numbers',
    enforce: 'pre',
    transform(code, path) {
      if (!isChosen(path)) return undefined;
      const lines = code.split('\n');
      // From the end, so that the earlier places stay where they are.
      const numbers = [...numbersIn(parseSync(path, code).program)].sort((a, b) => b.start - a.start);
      return numbers.reduce((text, { start, end, value, isKey }) => {
        const id = literals.length;
        const before = code.slice(0, start).split('\n');
        const [line, column] = [before.length, before.at(-1).length + 1];
        literals.push({ id, file: relative('.', path), line, column, value, source: lines[line - 1].trim() });
        const call = `__number(${id}, ${value})`;
        return text.slice(0, start) + (isKey ? `[${call}]` : call) + text.slice(end);
      }, code);
    },
  };
}

function allTests(folder: string): Plugin {
  const files = readdirSync(folder).filter((file) => file.endsWith('.test.ts'));
  const code = files.map((file) => `import ${JSON.stringify(resolve(folder, file))};`).join('\n');
  return {
    name: 'all-tests',
    resolveId: (id) => (id === ENTRY ? `\0${ENTRY}` : undefined),
    load: (id) => (id === `\0${ENTRY}` ? code : undefined),
  };
}

/** The code is CommonJS, so that it can be run afresh for each change. */
export async function bundleTests(folder: string, include: string[], exclude: string[]) {
  const literals: Literal[] = [];
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [allTests(folder), switchableNumbers(createFilter(include, exclude), literals), content('levels/pacman')],
    resolve: { alias: phaserAlias },
    ssr: { noExternal: true, external: ['vitest'] },
    build: {
      ssr: true,
      write: false,
      rolldownOptions: { input: ENTRY, external: [/node_modules.phaser./], output: { format: 'cjs' } },
    },
  });
  return { code: output[0].code, literals };
}
