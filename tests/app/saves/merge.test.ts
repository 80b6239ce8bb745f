import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lineupOf } from '../../../src/app/dice-duel/lineup';
import { tallyOf } from '../../../src/app/dice-duel/tally';
import { addToTally } from '../../../src/app/dice-duel/tally-parts';
import { highScores } from '../../../src/app/pacman/high-scores';
import { forgetMaze, keepMaze, myMazes } from '../../../src/app/pacman/library';
import { MAZE_VERSIONS } from '../../../src/app/pacman/mazes.slots';
import { PLAYER_NAME } from '../../../src/app/pacman/records.slots';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { programOf, solutionIn } from '../../../src/app/robot-lab/programs';
import { importSave, moveSaves } from '../../../src/app/saves/import-save';
import { hash } from '../../../src/domain/core/hash';
import { fingerprint } from '../../../src/domain/pacman/level/maze';
import { writeMazeCode } from '../../../src/domain/pacman/level/maze-code';
import { solve } from '../../../src/domain/robot-lab/solver';
import { limitedStore, memoryStore, testApp } from '../../support/apps';
import { anyDeed, perform, progressOf } from '../../support/deeds';
import { drawn } from '../../support/mazes';
import { SEED } from '../../support/stress';

const RELEASED = readFileSync('tests/fixtures/released-v1/save-every-entry.json', 'utf8');

const textOf = (save) => JSON.stringify({ version: 1, ...save });
const open = (save = undefined) => testApp(memoryStore(save && { 'trio-arcade': textOf(save) })).app.saves;
const bringIn = (saves, file) => importSave(saves, Buffer.from(typeof file === 'string' ? file : textOf(file)));
const reopened = (saves) => open(JSON.parse(saves.export()));
const released = (wins, losses) => ({
  records: { 'dice-duel/classic/wins': wins, 'dice-duel/classic/losses': losses },
});
const namesIn = (saves) => myMazes(saves).map(({ name }) => name);

describe('an import', () => {
  it('keeps a two-star program that the first release left in the working row, on either side', () => {
    const [puzzle] = PUZZLES;
    const saveWith = (stars, row) => ({
      records: { [`robot-lab/${puzzle.id}/stars`]: stars },
      notes: { [`robot-lab/${puzzle.id}/program`]: row },
    });
    const { program } = solve(puzzle);
    const [solved, begun] = [saveWith(2, program), saveWith(0, program.slice(0, 1))];
    for (const [own, file] of [
      [solved, begun],
      [begun, solved],
    ]) {
      const saves = open(own);
      bringIn(saves, file);
      expect(solutionIn(saves.all, puzzle)).toEqual(program);
      expect(programOf(saves, puzzle.id, puzzle.cards)).toEqual(Object.values(own.notes)[0]);
    }
  });

  it('keeps a remapped key that the file never changed, and gives it to no second action', () => {
    const saves = open({ settings: { bindings: { 'keyboard 0 up': 'KeyI' } } });
    bringIn(saves, { settings: { bindings: { 'keyboard 0 pause': 'KeyO', 'keyboard 0 mute': 'KeyI' } } });
    expect(saves.settings.bindings).toEqual({ 'keyboard 0 up': 'KeyI', 'keyboard 0 pause': 'KeyO' });
  });

  it("keeps the player's names, and fills in those that are missing", () => {
    const saves = open({ notes: { 'pacman/name': 'Ada', 'dice-duel/lineup': { names: ['Ada', ''] } } });
    bringIn(saves, { notes: { 'pacman/name': 'Bo', 'dice-duel/lineup': { names: ['Bo', 'Cy'] } } });
    expect([saves.entry(PLAYER_NAME).get(), lineupOf(saves).names]).toEqual(['Ada', ['Ada', 'Cy']]);
  });

  it('adds up tallies of the first release, but not one that may be a backup of the other', () => {
    const saves = open(released(3, 1));
    for (const file of [released(2, 4), released(2, 4), released(2, 1)]) {
      bringIn(saves, file);
      expect(tallyOf(saves, 'classic')).toEqual([5, 5]);
    }
  });

  it('counts each game once, however a save travels between two devices', () => {
    const [home, away] = [open(released(3, 1)), open()];
    bringIn(away, home.export());
    addToTally(home, 'classic', 0);
    addToTally(away, 'classic', 0);
    addToTally(away, 'classic', 1);
    bringIn(home, away.export());
    bringIn(away, home.export());
    expect([tallyOf(home, 'classic'), tallyOf(away, 'classic')]).toEqual([
      [5, 2],
      [5, 2],
    ]);
  });

  it('leaves ten rows in a top ten', () => {
    const table = (from) => ({
      records: Object.fromEntries(
        Array.from({ length: 10 }, (_, row) => [`pacman/arcade/campaign/easy/1/100/${from + 20 * row}/0/1/`, 1]),
      ),
    });
    const saves = open(table(10));
    bringIn(saves, table(20));
    expect(highScores(saves, 'campaign/easy/1/100').map(({ score }) => score / 10)).toEqual([
      20, 19, 18, 17, 16, 15, 14, 13, 12, 11,
    ]);
  });

  it('takes the later version of a maze, keeps both of two rival ones, and brings back a deleted one', () => {
    const home = open();
    const { id } = keepMaze(home, drawn(0, 'One'));
    const backup = home.export();
    const away = reopened(home);
    keepMaze(home, drawn(1, 'One'), { id });
    bringIn(home, backup);
    expect(myMazes(home).map(({ draft }) => draft)).toEqual([drawn(1, 'One')]);
    bringIn(away, home.export());
    expect(myMazes(away).map(({ draft }) => draft)).toEqual([drawn(1, 'One')]);

    keepMaze(home, drawn(2, 'One'), { id });
    keepMaze(away, drawn(3, 'One'), { id });
    bringIn(home, away.export());
    expect(myMazes(home).map(({ draft }) => draft)).toEqual([drawn(2, 'One'), drawn(3, 'One (2)')]);

    forgetMaze(away, id);
    bringIn(away, backup);
    expect(namesIn(away)).toEqual(['One']);
  });

  it.each([
    [{ records: { 'pacman/journey/1': 2 ** 31 } }, 2],
    [
      { records: { 'dice-duel/classic/wins': 1 }, notes: { 'dice-duel/classic/parts': { far: [2 ** 53 - 1, 0] } } },
      2 ** 53 - 1,
    ],
  ])('leaves a whole save where numbers are too large to merge (%#)', (file, wins) => {
    const saves = open({ records: { 'pacman/journey/1': 3, 'dice-duel/classic/wins': 2 } });
    bringIn(saves, file);
    expect(bringIn(open(), saves.export())).toBe('whole');
    expect(saves.all.records).toEqual({ 'pacman/journey/1': 3, 'dice-duel/classic/wins': wins });
  });

  it('says so when storage has no room for it', () => {
    const { saves } = testApp(limitedStore(100)).app;
    expect([bringIn(saves, RELEASED), saves.trouble.value]).toEqual(['unsaved', 'full']);
  });
});

describe("a portal's store", () => {
  function visit(browser, portal) {
    const { saves } = testApp(browser).app;
    moveSaves(saves, portal);
    return saves;
  }

  it('does not get a deleted maze back from the browser', () => {
    const [browser, portal] = [memoryStore({ 'trio-arcade': RELEASED }), memoryStore()];
    const first = visit(browser, portal);
    const [deleted, ...kept] = myMazes(first);
    forgetMaze(first, deleted.id);
    expect(myMazes(visit(browser, portal)).map(({ id }) => id)).toEqual(kept.map(({ id }) => id));
    expect(testApp(browser).app.saves.settings).toEqual(first.settings);
  });

  it("leaves the browser's save whole if it has no room", () => {
    const browser = memoryStore({ 'trio-arcade': RELEASED });
    visit(browser, limitedStore(100));
    expect(browser.items['trio-arcade']).toBe(RELEASED);
  });
});

describe('for any two devices that began with any save', () => {
  const start = fc.oneof(
    fc.constant({}),
    fc.constant(JSON.parse(RELEASED)),
    fc.tuple(fc.nat(5), fc.nat(5)).map((pair) => released(...pair)),
  );
  const deeds = fc.array(anyDeed, { maxLength: 12 });

  /** The second either begins apart, or as a copy of the first. */
  function forTwoSaves(check) {
    fc.assert(
      fc.property(start, fc.option(start), deeds, deeds, deeds, (first, second, shared, own, others) => {
        const one = open({ records: {}, ...first });
        for (const deed of shared) perform(one, deed);
        const other = second ? open({ records: {}, ...second }) : reopened(one);
        for (const deed of own) perform(one, deed);
        for (const deed of others) perform(other, deed);
        check(one.export(), other.export());
      }),
      { seed: SEED, numRuns: 100 },
    );
  }
  const merged = (...texts) => {
    const saves = open(JSON.parse(texts[0]));
    for (const text of texts.slice(1)) bringIn(saves, text);
    return saves;
  };

  it('the progress is the same whichever is imported into which', () =>
    forTwoSaves((one, other) => expect(progressOf(merged(one, other))).toEqual(progressOf(merged(other, one)))));

  it('importing twice equals importing once', () =>
    forTwoSaves((one, other) => {
      expect(merged(one, other, other).all).toEqual(merged(one, other).all);
      expect(progressOf(merged(one, one))).toEqual(progressOf(merged(one)));
    }));

  it('no record gets worse', () =>
    forTwoSaves((one, other) => {
      const after = progressOf(merged(one, other));
      for (const before of [one, other].map((text) => progressOf(merged(text)))) {
        for (const [id, time] of Object.entries(before.times)) expect(after.times[id]).toBeLessThanOrEqual(time);
        for (const [id, count] of Object.entries(before.counts)) expect(after.counts[id]).toBeGreaterThanOrEqual(count);
        for (const [id, cards] of Object.entries(before.solutions))
          expect(after.solutions[id]).toBeLessThanOrEqual(cards);
        for (const [id, scores] of Object.entries(before.scores)) {
          expect(after.scores[id].length).toBeLessThanOrEqual(10);
          for (const [place, { score }] of scores.entries())
            expect(after.scores[id][place].score).toBeGreaterThanOrEqual(score);
        }
      }
    }));

  it('a maze is dropped only for a later version of itself', () =>
    forTwoSaves((one, other) => {
      const saves = merged(one, other);
      const replaced = saves.entries(MAZE_VERSIONS).flatMap(([, versions]) => versions);
      const { layouts } = progressOf(saves);
      for (const { draft } of [one, other].flatMap((text) => myMazes(merged(text))))
        if (!replaced.includes(hash(writeMazeCode(draft)))) expect(layouts).toContain(fingerprint(draft));
    }));
});
