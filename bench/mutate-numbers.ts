// Changes each number in the rules, one at a time, and lists those that tests/released does not notice.
// Usage: npm run mutate -- [--down] [part of a path]
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { bundleTests } from './mutation/bundle';
import { Trials } from './mutation/trials';

const RULE_FILES = [
  'src/domain/core/{bytes,codec,direction,hash,history,mode,random,replay,replay-code,share-code,ticks}.ts',
  'src/domain/pacman/level/{check-maze,contacts,generator,lattice,limits,maze,maze-code,maze-seeds,paths}.ts',
  'src/domain/pacman/level/{check-journey,journey-tiles,situations}.ts',
  // With each game's wire format, in runs-v1.ts.
  'src/domain/pacman/*.ts',
  'src/domain/pacman/{arcade,journey,rush,train}/*.ts',
  'src/domain/{dice-duel,robot-lab}/**/*.ts',
  'src/modes/**/*.ts',
  'src/app/pacman/{catalogue,courses,record-ids}.ts',
  'src/app/robot-lab/{help,progress}.ts',
  'src/app/daily/days.ts',
  'src/app/**/daily.ts',
  'src/engine/pacman/arcade-contacts.ts',
  'src/exports/replay.ts',
];
/** They advise or help a player, or leave no replay, and so decide no recorded round. */
const NOT_RULES = [
  '**/{bot,rewinder,time-to-beat,press-review,hint,solver,test-graph,read-numbers,bench-round,campaign-puzzle}.ts',
  '**/quest/{hints,preview,rule-numbers}.ts',
  '**/robot-lab/{edit-hint,search,loop-search,straight-search,tuple-table,out-of-reach}.ts',
];

const { values, positionals } = parseArgs({ options: { down: { type: 'boolean' } }, allowPositionals: true });

/** A whole number moves by one, and any other by a tenth of itself. */
function changed(value: number): number {
  const step = Number.isInteger(value) ? 1 : value / 10;
  return Number((values.down ? value - step : value + step).toPrecision(15));
}

const began = performance.now();
const { code, literals } = await bundleTests('tests/released', RULE_FILES, NOT_RULES);
// Inside node_modules, from where the bundle finds the packages that it leaves out.
const folder = resolve(`node_modules/.cache/mutate-${process.pid}`);
const bundle = join(folder, 'tests.cjs');
mkdirSync(folder, { recursive: true });
writeFileSync(bundle, code);

const trials = new Trials(bundle);
try {
  await trials.survey();
  const chosen = literals
    .filter(({ file }) => file.includes(positionals[0] ?? ''))
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column);
  let killed = 0;
  for (const { id, file, line, column, value, source } of chosen) {
    const fate = await trials.fateOf(id, changed(value));
    if (fate === 'killed') killed++;
    else console.log(`${file}:${line}:${column}  ${value} -> ${changed(value)}  ${fate}\n    ${source}`);
  }
  console.log(
    `\n${killed} of ${chosen.length} changes failed a test, in ${Math.round((performance.now() - began) / 1000)} s.`,
  );
} finally {
  trials.stop();
  rmSync(folder, { recursive: true });
}
