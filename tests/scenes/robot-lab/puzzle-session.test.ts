import { expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { helpAt } from '../../../src/app/robot-lab/help';
import { cratesDuring } from '../../../src/entities/robot-lab/crate-moves';
import { campaignStore } from '../../../src/scenes/robot-lab/modes/puzzles/campaign-request';
import { PuzzleSession } from '../../../src/scenes/robot-lab/modes/puzzles/puzzle-session';
import { testApp } from '../../support/apps';

const [POWER, THINK, SPEAK] = ['power:r2d2', 'think:r2d2', 'speak:r2d2'];

function opened(number, difficulty, cards, app = testApp().app) {
  const puzzle = PUZZLES[number - 1];
  const session = new PuzzleSession(app, puzzle, helpAt(difficulty, puzzle.par), { store: campaignStore(app, puzzle) });
  for (const card of cards) session.lay(card);
  return { app, session, editor: session.editor, playback: session.playback };
}

function runToEnd(session) {
  session.run();
  for (let frame = 0; frame < 1000; frame++) session.advance(50);
}

it('inserts, moves, removes and undoes', () => {
  const { editor } = opened(2, 'normal', [POWER, SPEAK]);
  editor.togglePick(1);
  editor.insert(THINK);
  expect([editor.cards.value, editor.picked.value]).toEqual([[POWER, THINK, SPEAK], 2]);
  editor.move(2, -4);
  editor.remove(1);
  expect(editor.cards.value).toEqual([SPEAK, THINK]);
  editor.undo();
  editor.undo();
  expect(editor.cards.value).toEqual([POWER, THINK, SPEAK]);
});

it('stops at the first failing test', () => {
  const { session, playback } = opened(12, 'normal', [POWER, THINK]);
  runToEnd(session);
  expect([playback.verdicts.value, playback.test.value, session.status.value]).toEqual([[true, false], 1, 'playing']);
});

it('gives one star for passing and two for par, and keeps the best', () => {
  const { app, session } = opened(1, 'normal', [POWER, POWER, POWER, SPEAK]);
  const stars = () => JSON.parse(app.saves.export()).records['robot-lab/hello-world/stars'];
  runToEnd(session);
  expect(stars()).toBe(1);
  const hard = opened(1, 'hard', [], app);
  runToEnd(hard.session);
  expect([hard.editor.cards.value.length, hard.session.remark.value]).toEqual([4, 'too-long']);
  hard.editor.remove(0);
  hard.session.act(() => hard.editor.remove(0));
  runToEnd(hard.session);
  expect(stars()).toBe(2);
});

it('on hard has only par slots, and hides the belt between the start and the end', () => {
  const { session, playback } = opened(2, 'hard', [POWER, THINK, SPEAK, SPEAK]);
  expect([session.remark.value, playback.cursor.value]).toEqual(['full', 0]);
  const hidden = [0, 1, 2, 3].map((cursor) => playback.jump(0, cursor) ?? session.moment.hidesValues);
  expect(hidden).toEqual([false, true, true, false]);
});

it('shows every crate once at every moment of a sort, and ends on the sorted belt', () => {
  const [, step] = opened(2, 'normal', [POWER, THINK]).playback.run.steps;
  const values = (share) => cratesDuring(step, share).map(({ value }) => value);
  for (let share = 0; share < 1; share += 0.01) expect(values(share).sort()).toEqual(step.before.belt.toSorted());
  expect(values(1)).toEqual([17, 56, 71, 76]);
});

it('keeps a hint up while the player removes the cards that it marked', () => {
  const { session, editor } = opened(2, 'easy', [POWER, SPEAK, SPEAK]);
  const settled = () => {
    while (session.remark.value === 'searching') session.advance(16);
    return session.remark.value;
  };
  session.askForHint();
  expect(settled()).toMatchObject({ keep: 1, next: THINK });
  session.act(() => editor.remove(2));
  expect(settled()).toMatchObject({ keep: 1, next: THINK });
});
