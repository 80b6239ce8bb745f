import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { packageConfig } from '../../build/package';

// The package is built into a user's node_modules, and used from there.
const user = mkdtempSync(join(tmpdir(), 'trio-user-'));
const installed = join(user, 'node_modules/trio-arcade');
const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));

const node = (...args) => spawnSync(process.execPath, args, { cwd: user, encoding: 'utf8' });
const cli = (...args) => node(join(installed, bin['trio-arcade']), ...args);

beforeAll(async () => {
  await build({ ...packageConfig(join(installed, 'dist/lib')), configFile: false, logLevel: 'warn' });
  cpSync('package.json', join(installed, 'package.json'));
}, 60_000);
afterAll(() => rmSync(user, { recursive: true }));

function exportsOf(entry) {
  return node(
    '--input-type=module',
    '-e',
    `console.log(Object.keys(await import('trio-arcade/${entry}')).join())`,
  ).stdout.trim();
}

describe('the entry points', () => {
  it('export their names and nothing else', () => {
    expect(exportsOf('dice-duel')).toBe('DiceSymbol,Game,Player,SymbolDice');
    expect(exportsOf('robot-lab')).toBe(
      'C3PO,Nexus6,R2D2,RobotException,RobotFactory,RobotIllegalStateException,RobotMagicValueException,RobotType',
    );
  });

  it('come with types', () => {
    const code = `
      import { DiceSymbol, Game } from 'trio-arcade/dice-duel';
      const swords: number = new Game('a', 'b', 5).getNumberOfSymbols(DiceSymbol.SWORD);
      import { type Robot, RobotFactory, RobotType } from 'trio-arcade/robot-lab';
      const robot: Robot = new RobotFactory().create(RobotType.C3PO, 'c');
      // @ts-expect-error
      new Game('a', 'b', 'five');`;
    writeFileSync(join(user, 'use.mts'), code);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    expect(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts')).toMatchObject({
      status: 0,
      stdout: '',
    });
  });
});

describe('trio-arcade', () => {
  it('has --help and --version', () => {
    expect(cli('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
    expect(cli('dice', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--players') });
  });

  it('dice prints a whole game, the same for the same seed', () => {
    const { status, stdout } = cli('dice', '--seed', '-7');
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /^Runde 1\nHans würfelt \d Schwert.*\nPeter würfelt .*\nPeter erleidet .*\n\nPeter würfelt /,
    );
    expect(stdout).toMatch(/keine Punkte mehr\n$/);
    expect(cli('dice', '--seed=-7').stdout).toBe(stdout);
  });

  it('dice takes names, a dice count and a language', () => {
    const { stdout } = cli('dice', '--players', 'Ada, ada', '--dice', '1', '--lang', 'EN');
    expect(stdout).toMatch(/^Round 1\nAda rolls [01] swords?\nada 2 rolls /);
  });

  it.each([
    [['dice', '--dice', '0'], '--dice must be a whole number from 1 to 20, not "0"'],
    [['dice', '--dice', '21'], 'not "21"'],
    [['dice', '--dice', '-3'], 'not "-3"'],
    [['dice', '--dice', '2.5'], 'not "2.5"'],
    [['dice', '--dice', ''], 'not ""'],
    [['dice', '--seed', 'x'], '--seed must be a whole number'],
    [['dice', '--lang', 'fr'], '--lang must be de or en'],
    [['dice', '--players', 'a,b,c'], 'two names'],
    [['dice', '--sides', '6'], '--sides'],
    [['robot', 'solve'], 'one puzzle file'],
    [['juggle'], 'Unknown command "juggle"'],
  ])('%j is wrong usage', (args, cause) => {
    const { status, stdout, stderr } = cli(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('trio-arcade robot solve', () => {
  const puzzle = { par: 9, cards: ['flip', 'drop'], tests: [{ belt: [1, 2, 3], want: { belt: [3, 2] } }] };
  function solving(file) {
    writeFileSync(join(user, 'puzzle.json'), JSON.stringify(file));
    return cli('robot', 'solve', 'puzzle.json', '--json');
  }

  it('computes par, and ignores the stored one', () => {
    expect(JSON.parse(solving(puzzle).stdout)).toEqual({ par: 2, program: ['flip', 'drop'] });
  });

  it.each([
    [{ ...puzzle, cards: ['flip'] }, /^trio-arcade: puzzle.json: The puzzle is unsolvable/],
    [{ ...puzzle, tests: [{ belt: [1] }] }, /The field tests\[0\].want is missing/],
  ])('refuses %j', (file, cause) => {
    expect(solving(file)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });

  it('refuses a file that is not there', () => {
    expect(cli('robot', 'solve', 'nope')).toMatchObject({
      status: 1,
      stderr: 'trio-arcade: nope: There is no such file.\n',
    });
  });
});
