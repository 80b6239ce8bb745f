import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stepBefore } from '../../../src/app/robot-lab/bench-tries';
import { countEndless, endlessTally } from '../../../src/app/robot-lab/endless-tally';
import { PUZZLE_DRAFT } from '../../../src/app/robot-lab/factory.slots';
import { needsWarmUp, newCards, noteExplained } from '../../../src/app/robot-lab/new-cards';
import { PROGRAM, STARS } from '../../../src/app/robot-lab/puzzle.slots';
import { DRAFT_LIMITS, DraftEditor, puzzleOf } from '../../../src/app/robot-lab/puzzle-draft';
import { CHAPTERS, PLAY_ORDER } from '../../../src/app/robot-lab/puzzle-list';
import {
  firstUnsolved,
  hasJumpedTo,
  isLastInRoom,
  isOpeningDue,
  puzzlesIn,
  signOf,
  unsolvedAfter,
} from '../../../src/app/robot-lab/rooms';
import { lookAt } from '../../../src/app/robot-lab/staging';
import { mergeSaves } from '../../../src/app/saves/merge';
import { Random } from '../../../src/domain/core/random';
import { CARDS } from '../../../src/domain/robot-lab/cards';
import { solves } from '../../../src/domain/robot-lab/puzzle';
import { readPuzzleCode, writePuzzleCode } from '../../../src/domain/robot-lab/puzzle-code';
import { OPENINGS } from '../../../src/scenes/robot-lab/factory/opening-scripts';
import { looksLikePuzzle } from '../../../src/scenes/robot-lab/imported/claims';
import { testApp } from '../../support/apps';

const newSaves = () => testApp().app.saves;

test('Play goes through the puzzles in the order of play, and then to a missing star', () => {
  const saves = newSaves();
  for (const { id, number, place } of PLAY_ORDER) {
    expect(firstUnsolved(saves)).toBe(number);
    saves.entry(STARS, id).set(place === 30 ? 1 : 2);
  }
  expect(firstUnsolved(saves)).toBe(PLAY_ORDER[29].number);
  expect(new Set(PLAY_ORDER.map(signOf)).size).toBe(PLAY_ORDER.length);
});

test('a save with stars in a room gets no opening for it', () => {
  const saves = newSaves();
  saves.entry(STARS, 'hello-world').set(1);
  expect(CHAPTERS.filter((room) => isOpeningDue(saves, room))).toEqual([2, 3, 4, 5, 6]);
});

test.each(CHAPTERS)('the opening of room %i is short, in order, and uses pictures and sounds that exist', (room) => {
  const { seconds, actors, sounds } = OPENINGS[room];
  const recipes = JSON.parse(readFileSync('assets/classic/robot-lab/sounds.json', 'utf8'));
  expect(seconds).toBeLessThanOrEqual(5);
  expect(Object.keys(recipes)).toEqual(expect.arrayContaining(sounds.map(([, name]) => name)));
  for (const actor of actors) {
    const times = [...actor.poses.map(({ at }) => at), seconds];
    expect(times).toEqual(times.toSorted((a, b) => a - b));
    if ('picture' in actor)
      expect(readFileSync(`assets/classic/robot-lab/${actor.picture}.svg`, 'utf8')).toContain('<svg');
  }
});

test('an actor jumps between its poses, or with less motion stands still on them', () => {
  const actor = {
    value: 1,
    width: 1,
    y: 50,
    poses: [
      { at: 0, x: 0 },
      { at: 2, x: 10, hop: 8 },
    ],
  };
  expect(lookAt(actor, 1)).toMatchObject({ x: 5, y: 42 });
  expect(lookAt(actor, 1, true)).toMatchObject({ x: 0, y: 50 });
  expect(lookAt(actor, 3)).toMatchObject({ x: 10, y: 50 });
});

test('an Endless puzzle counts once as solved, and once at par', () => {
  const saves = newSaves();
  for (const [id, stars] of [
    ['a', 1],
    ['b', 1],
    ['a', 2],
    ['a', 1],
    ['a', 2],
  ] as const)
    countEndless(saves, 'easy', id, stars);
  expect([endlessTally(saves, 'easy'), endlessTally(saves, 'hard')]).toEqual([
    { solved: 2, atPar: 1 },
    { solved: 0, atPar: 0 },
  ]);
});

test('the Endless counts of two saves add up, also when one is merged in twice', () => {
  const [own, other] = [newSaves(), newSaves()];
  countEndless(own, 'easy', 'a', 2);
  for (const id of ['b', 'c']) countEndless(other, 'easy', id, 1);
  for (const _ of [1, 2]) own.change((save) => mergeSaves(save, other.all));
  expect(endlessTally(own, 'easy')).toEqual({ solved: 3, atPar: 1 });
});

test('a card is new until it has been laid in the campaign, or explained', () => {
  const saves = newSaves();
  const cards = ['power:c3po', 'think:c3po', 'flip', 'if:odd'] as const;
  saves.entry(PROGRAM, 'tidy-up').set(['power:r2d2', 'think:r2d2']);
  expect(newCards(saves, cards)).toEqual(['think:c3po', 'flip', 'if:odd']);
  noteExplained(saves, ['flip']);
  noteExplained(saves, ['think:c3po', 'if:magic']);
  expect(newCards(saves, cards)).toEqual(['if:odd']);
});

test('a draft says what it lacks, is kept, and can be undone', () => {
  const saves = newSaves();
  const editor = new DraftEditor(saves, new Random(1));
  const faults = [[], ['flip', 'flip'], ['think:r2d2'], ['again:belt']] as const;
  expect(faults.map((row) => puzzleOf({ ...editor.draft.value, row }))).toEqual(
    ['no-row', 'no-change', 'mishap', 'mishap'].map((fault) => ({ fault })),
  );
  editor.change({ row: ['roll', 'flip'], spares: ['negate'] });
  editor.startAfresh();
  editor.undo();
  expect(new DraftEditor(saves, new Random(2)).made.value).toMatchObject({
    puzzle: { cards: ['negate', 'flip', 'roll'] },
  });
});

test('a stored draft is cut down to what the maker can show', () => {
  const saves = newSaves();
  const belts = Array(40).fill({ belt: [1e9, ...Array(99).fill(1)], on: ['nexus6', 'c3po'] });
  saves.entry(PUZZLE_DRAFT).set({ title: 'a\nb', belts, row: ['fly', ...Array(99).fill('roll')], spares: ['fly'] });
  expect(new DraftEditor(saves, new Random(1)).draft.value).toEqual({
    title: 'a b',
    belts: Array(DRAFT_LIMITS.belts).fill({ belt: Array(DRAFT_LIMITS.crates).fill(1), on: ['c3po'] }),
    row: Array(DRAFT_LIMITS.row).fill('roll'),
    spares: [],
  });
});

test("whatever the maker accepts goes into a code, and is solved there by its maker's row", () => {
  const random = new Random(5);
  const { draft } = new DraftEditor(newSaves(), random);
  const belts = draft.value.belts.map(({ belt }) => ({ belt, on: ['r2d2', 'c3po'] as const }));
  const puzzles = Array.from({ length: 600 }, (_, index) =>
    puzzleOf({ ...draft.value, belts, row: random.shuffled(CARDS).slice(0, 1 + (index % DRAFT_LIMITS.row)) }),
  ).flatMap((made) => ('puzzle' in made ? made.puzzle : []));
  expect(puzzles.length).toBeGreaterThan(50);
  for (const puzzle of puzzles) {
    const read = readPuzzleCode(writePuzzleCode(puzzle));
    expect('puzzle' in read && solves(read.puzzle, puzzle.solution)).toBe(true);
  }
});

test.each([
  ['{"Cards": [', false, true],
  ['{“tests”: []}', false, true],
  ['look: https://games.example/#puzzle=puzzle1-3-', false, true],
  ['puzzle1-', false, true],
  ['{}', true, true],
  ['{}', false, false],
  ['{"layers": []}', true, false],
  ['Puzzle1\n\nXXX\nX*X\nXXX', true, false],
])('%j with RobotLab chosen %s is meant as a puzzle: %s', (text, isChosen, isPuzzle) => {
  expect(looksLikePuzzle(text, isChosen)).toBe(isPuzzle);
});

test('a room is completed by its last unsolved puzzle, in any order, and leads on to one that is unsolved', () => {
  const saves = newSaves();
  const solve = (puzzles) => puzzles.map(({ id }) => saves.entry(STARS, id).set(1));
  const room = puzzlesIn(2);
  const last = () => room.filter((puzzle) => isLastInRoom(saves, puzzle)).map(signOf);
  solve(room.slice(2));
  expect(last()).toEqual([]);
  solve([room[0], puzzlesIn(3)[0]]);
  expect(last()).toEqual(['2-2']);
  solve(room);
  expect([last(), signOf(unsolvedAfter(saves, 2)), signOf(unsolvedAfter(saves, 6))]).toEqual([[], '3-2', '1-1']);
});

test('a player has jumped ahead in a room without stars, except at its door', () => {
  const saves = newSaves();
  saves.entry(STARS, puzzlesIn(1)[7].id).set(1);
  const jumped = [3, 8, 9, 47].map((place) => hasJumpedTo(saves, PLAY_ORDER[place]));
  expect(jumped).toEqual([false, false, true, true]);
});

test('Endless offers a warm-up however far the campaign is, and then only for new cards on a new difficulty', () => {
  const saves = newSaves();
  for (const { id } of PLAY_ORDER) saves.entry(STARS, id).set(2);
  noteExplained(saves, ['flip']);
  const offers = () => [['flip'], ['if:odd']].map((cards) => needsWarmUp(saves, 'normal', cards));
  expect([offers(), needsWarmUp(saves, 'easy', ['if:odd'])]).toEqual([[true, true], false]);
  countEndless(saves, 'easy', 'a', 1);
  expect(offers()).toEqual([false, true]);
  countEndless(saves, 'normal', 'b', 1);
  expect(offers()).toEqual([false, false]);
});

test('the bench asks nothing of a robot that cannot do it', () => {
  expect(stepBefore('sort', 'nexus6', false)).toBe('pick');
  expect(stepBefore('sort', 'c3po', false)).toBe('wake');
  expect([stepBefore('sort', 'c3po', true), stepBefore('pris', 'nexus6', false)]).toEqual([undefined, undefined]);
});
