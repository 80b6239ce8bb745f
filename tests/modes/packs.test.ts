import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { readPack } from '../../src/app/host/read-pack';
import { packCommand } from '../../src/cli/pack-command';
import { verifyCommand } from '../../src/cli/verify-command';
import { playAll } from '../../src/domain/core/mode';
import { writeReplay } from '../../src/domain/core/replay-code';
import { journeySetup } from '../../src/domain/pacman/journey/setup';
import { writeMazeCode } from '../../src/domain/pacman/level/maze-code';
import { writePuzzleCode } from '../../src/domain/robot-lab/puzzle-code';
import { verifyReplay } from '../../src/exports/replay';
import { findMode } from '../../src/modes/all-modes';
import { linked } from '../support/hosts';
import { arcadeRecording, playByBots, timeTrialRecording } from '../support/replays';

const root = mkdtempSync(join(tmpdir(), 'trio-pack-'));
afterAll(() => rmSync(root, { recursive: true }));

const FILES = {
  '10.txt': 'Chase\n\nXXXXXXXXXX\nX*.....G.X\nXXXXXXXXXX\n',
  '2.txt': 'XXXXXX\nX*...X\nXXXXXX\n',
  'nap.txt': readFileSync('levels/journey/07-sleepyheads.txt', 'utf8')
    .replace('.', ' ')
    .replace(/\.(?=[^.]*$)/, ' '),
  'lab/sort.json': JSON.stringify({
    cards: ['power:r2d2', 'think:r2d2'],
    tests: [{ belt: [3, 1], want: { belt: [1, 3] } }],
  }),
  'README.md': 'Not a level',
};

function folderWith(files) {
  const folder = mkdtempSync(join(root, 'levels-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

function codeOf(game, id, setup, play) {
  const mode = findMode(game, id);
  const run = mode.record(setup, play(mode.createRound(setup)));
  return writeReplay(mode, { difficulty: 'normal', speed: 100, timeMs: 1, run });
}

let [text, file, pack] = [];
beforeAll(() => {
  text = packCommand.run([folderWith(FILES), '--title', 'Winter']);
  [file, pack] = [JSON.parse(text), readPack(text)];
});

it('packs a folder in the order of its names, and works out each par', () => {
  expect(pack).toMatchObject({
    title: 'Winter',
    mazes: [{ id: '2', name: '2' }, { id: '10', name: 'Chase' }, { id: 'nap' }],
    puzzles: [{ id: 'lab/sort', puzzle: { par: 2 } }],
  });
});

it('writes nothing while a file is broken, and names each', () => {
  const said = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  const folder = folderWith({ ...FILES, 'a.txt': 'XXXX\nX..X\nXXXX', 'b.json': '{"tests": 1}' });
  expect(() => packCommand.run([folder])).toThrow('2 of the files');
  expect(said.mock.calls.join('\n')).toMatch(/a\.txt.*error.*\n.*b\.json: error/s);
  said.mockRestore();
});

it('replaces its own pack in the folder, and no other file', () => {
  const folder = folderWith(FILES);
  const write = (name) => packCommand.run([folder, '-o', join(folder, name)]);
  expect(write('pack.json')).toBe(write('pack.json'));
  expect(() => write('2.txt')).toThrow('not ours to replace');
});

it('makes the rounds of its levels official, and no others', () => {
  const [maze, journey] = [pack.mazes[1].maze, pack.mazes[2].maze];
  const { puzzle } = pack.puzzles[0];
  const solved = (setup) => codeOf('robot-lab', 'puzzles', setup, (round) => playAll(round, [puzzle.solution]));
  const inJourney = (each) => codeOf('pacman', 'journey', journeySetup(each, 'normal', 1, 1), playByBots);
  for (const [code, packLevel] of [
    [timeTrialRecording({ maze }).code(), '10'],
    [arcadeRecording({ maze }).code(), '10'],
    [inJourney(journey), 'nap'],
    [solved(puzzle), 'lab/sort'],
  ]) {
    expect(verifyReplay(code).code).toBe('other-level');
    for (const given of [text, file])
      expect(verifyReplay(code, { pack: given, officialOnly: true })).toMatchObject({ official: true, packLevel });
  }
  const verdictOn = (code) => verifyReplay(code, { pack: file });
  expect(verdictOn(timeTrialRecording({ maze: { ...maze, name: 'A lie' } }).code()).level).toBe('Chase');
  expect(verdictOn(timeTrialRecording({ maze }).code({}, { difficulty: 'hard' })).code).toBe('other-tuning');
  expect(verdictOn(solved({ ...puzzle, par: 3 })).code).toBe('other-level');
  expect(verdictOn(inJourney(maze)).code).toBe('other-level');
});

it('is taken by replay verify', async () => {
  const folder = folderWith({ pack: text, replay: timeTrialRecording({ maze: pack.mazes[0].maze }).code() });
  const verify = (name) => verifyCommand.run([join(folder, 'replay'), '--pack', join(folder, name)]);
  expect(await verify('pack')).toContain('The setup is official.');
  await expect(verify('replay')).rejects.toThrow('pack must be what trio-arcade pack writes');
});

const huge = { name: '', width: 256, height: 256, cells: ['player', 'dot', ...Array(65_534).fill('wall')] };
it.each([
  [() => 'words', 'pack must be what trio-arcade pack writes'],
  [() => ' '.repeat(1_000_001), 'pack must be .* up to 1000000 characters'],
  [() => ({ ...file, trioPack: 2 }), 'pack.trioPack must be 1, not 2'],
  [() => ({ ...file, mazes: [], puzzles: [] }), 'pack has no maze and no puzzle'],
  [() => ({ ...file, mazes: Array(101).fill(file.mazes[0]) }), 'pack.mazes must be a list of up to 100'],
  [() => ({ ...file, mazes: Array(2).fill(file.mazes[0]) }), 'pack.mazes has the id "2" twice'],
  [() => ({ ...file, mazes: file.puzzles }), 'pack.mazes.0.code must be the code of a playable maze'],
  [
    () => ({ ...file, mazes: [...'abcd'].map((id) => ({ id, code: writeMazeCode(huge) })) }),
    'pack.mazes must have up to 250000 tiles',
  ],
  [
    () => ({
      ...file,
      puzzles: [{ id: 'a', code: writePuzzleCode({ ...pack.puzzles[0].puzzle, solution: ['power:r2d2'] }) }],
    }),
    'pack.puzzles.0.code must be the code of a puzzle with its solution',
  ],
])('refuses a bad pack with its cause, in the game and on a server (%#)', async (make, cause) => {
  expect(verifyReplay('', { pack: make() })).toMatchObject({ code: 'bad-pack', message: expect.stringMatching(cause) });
  const { post, sent, state } = linked();
  const before = state();
  post('configure', { pack: make(), hide: ['quit'] });
  await expect
    .poll(() => sent, { interval: 1 })
    .toEqual([{ type: 'error', message: expect.stringMatching(`^configure: ${cause}`) }]);
  expect(state()).toEqual(before);
});

it('keeps the order of the messages that come while it is being read', async () => {
  const { app, post } = linked();
  post('configure', { pack: file, player: { name: 'First' } });
  post('configure', { player: { name: 'Second' } });
  await expect
    .poll(() => app.hosting.wishes, { interval: 1 })
    .toMatchObject({ name: 'Second', pack: { title: 'Winter' } });
  post('configure', { pack: null });
  expect(app.hosting.wishes.pack).toBeUndefined();
});
