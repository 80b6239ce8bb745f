import type { SharedPuzzle } from './puzzle';

/** JSON with one line for each field, and for each test. */
export function writePuzzleFile({
  title,
  cards,
  fixed,
  par,
  solution,
  tests,
}: SharedPuzzle & { readonly par?: number }): string {
  const head = Object.entries({ title, cards, fixed, par, solution })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`);
  return `{\n${head.join('')}  "tests": [\n${tests.map((test) => `    ${JSON.stringify(test)}`).join(',\n')}\n  ]\n}\n`;
}
