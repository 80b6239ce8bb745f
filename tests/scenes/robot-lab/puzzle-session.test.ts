import { beforeAll, expect, it } from 'vitest';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { helpAt } from '../../../src/app/robot-lab/help';
import { ideaOf } from '../../../src/app/robot-lab/lessons';
import { alarmFault, uncaughtStep } from '../../../src/app/robot-lab/uncaught';
import { cratesDuring } from '../../../src/entities/robot-lab/crate-moves';
import { campaignStore } from '../../../src/scenes/robot-lab/modes/puzzles/campaign-request';
import { HINT_SEARCH } from '../../../src/scenes/robot-lab/modes/puzzles/hint-seeker';
import { PuzzleReplay } from '../../../src/scenes/robot-lab/modes/puzzles/puzzle-replay';
import { PuzzleSession } from '../../../src/scenes/robot-lab/modes/puzzles/puzzle-session';
import { testApp } from '../../support/apps';

const [POWER, THINK, SPEAK] = ['power:r2d2', 'think:r2d2', 'speak:r2d2'];

beforeAll(() => HINT_SEARCH.load());

function opened(number, difficulty, cards, app = testApp().app) {
  const puzzle = PUZZLES[number - 1];
  const session = new PuzzleSession(app, puzzle, helpAt(difficulty, puzzle.par), {
    store: campaignStore(app, puzzle),
    lesson: puzzle.place - 1,
  });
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

it('stops at the first delivery that fails', () => {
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
  const hidden = [0, 1, 2, 3].map((cursor) => playback.jump(0, cursor) ?? session.floor.moment.hidesValues);
  expect(hidden).toEqual([false, true, true, false]);
});

it('shows every crate once at every moment of a sort, and ends on the sorted belt', () => {
  const [, step] = opened(2, 'normal', [POWER, THINK]).playback.run.steps;
  const values = (share) => cratesDuring(step, share).map(({ value }) => value);
  for (let share = 0; share < 1; share += 0.01) expect(values(share).sort()).toEqual(step.before.belt.toSorted());
  expect(values(1)).toEqual([17, 56, 71, 76]);
});

function pointed(session) {
  while (session.seeker.answer.value === 'searching') session.advance(16);
  return session.pointed;
}

function followPointer(session) {
  const { editor } = session;
  for (let target = pointed(session); target && target !== 'run'; target = pointed(session)) {
    if (target === 'remove') session.act(() => editor.remove(editor.picked.value));
    else if (target.card) session.lay(target.card);
    else session.act(() => editor.togglePick(target.place));
  }
}

it.each([[[]], [[SPEAK]], [[SPEAK, THINK, SPEAK, THINK, SPEAK, THINK, SPEAK]]])(
  'guides the player from the row %j to a solution',
  (row) => {
    const { app, session, editor } = opened(2, 'normal', []);
    session.act(() => editor.replace(row));
    followPointer(session);
    expect(pointed(session)).toBe('run');
    runToEnd(session);
    expect([session.status.value, session.pointed]).toEqual(['won', undefined]);
    expect(opened(2, 'normal', [], app).session.isGuided).toBe(false);
  },
);

it('shows a hint as one edit, and lays the hinted card where it belongs', () => {
  const { session, editor } = opened(12, 'easy', [THINK, 'catch:magic']);
  session.askForHint();
  expect([pointed(session), session.hintedEdit]).toEqual([{ card: POWER }, { type: 'insert', place: 0, card: POWER }]);
  session.lay(POWER);
  expect([editor.cards.value, pointed(session)]).toEqual([[POWER, THINK, 'catch:magic'], undefined]);

  session.act(() => editor.replace([POWER, THINK, 'catch:off']));
  session.askForHint();
  followPointer(session);
  expect(editor.cards.value).toEqual([POWER, THINK, 'catch:magic']);
});

it.each([
  ['easy', [true, true, true]],
  ['normal', [false, false, true]],
  ['hard', [false, false, false]],
])('on %s offers a hint after no, one and two failed runs: %j', (difficulty, offered) => {
  const { session } = opened(12, difficulty, [THINK]);
  const offers = offered.map(() => {
    const { offersHint } = session;
    runToEnd(session);
    return offersHint;
  });
  expect(offers).toEqual(offered);
});

it('brings in each control when it first matters, and keeps it', () => {
  const { session, editor } = opened(1, 'normal', []);
  const controls = () => [...session.lessons.controls.value].sort();
  expect(controls()).toEqual([]);
  runToEnd(session);
  expect(controls()).toEqual(['stepping', 'undo']);
  session.act(() => editor.replace([POWER, POWER, POWER]));
  session.act(() => editor.clear());
  expect(controls()).toEqual(['par', 'stepping', 'undo']);
  expect(opened(12, 'normal', []).session.lessons.controls.value.has('deliveries')).toBe(true);
});

it('previews the card in focus without changing the lab, except on hard', () => {
  const previews = ['normal', 'hard'].map((difficulty) => {
    const { session } = opened(2, difficulty, [POWER]);
    for (let frame = 0; frame < 20; frame++) session.advance(50);
    session.looked.value = { card: THINK };
    expect(session.floor.moment.state.belt).toEqual([71, 17, 56, 76]);
    return session.floor.moment.preview?.after.belt;
  });
  expect(previews).toEqual([[17, 56, 71, 76], undefined]);
});

it('sends off each full truck, and stops on the first crate that differs', () => {
  const { session, playback } = opened(2, 'normal', [POWER, THINK, SPEAK]);
  const left = new Set();
  session.run();
  for (let frame = 0; frame < 500; frame++) {
    session.advance(50);
    const { hasPassed, away } = session.floor.moment.delivery;
    if (hasPassed && away > 0.5) left.add(playback.test.value);
  }
  expect([...left]).toEqual([0, 1, 2, 3]);

  const wrong = opened(5, 'normal', [POWER, 'roll', 'drop', SPEAK]).session;
  expect(wrong.floor.difference).toBeUndefined();
  runToEnd(wrong);
  expect(wrong.floor.difference).toEqual({ kind: 'line', place: 0, index: 0 });
  expect(wrong.moment.line).toEqual({ robot: 'r2d2', values: [68, 50, 8] });
});

it('cuts a loop that runs to the step limit short', () => {
  const { session, playback } = opened(43, 'normal', ['increment', 'again:plain']);
  session.run();
  let shownMs = 0;
  for (; playback.isRunning.value; shownMs += 20) session.advance(20);
  expect([playback.run.isEndless, session.remark.value, session.floor.difference]).toEqual([true, 'failed', undefined]);
  expect(shownMs).toBeLessThan(12_000);
});

it('plays a replay whose deliveries take different numbers of steps', () => {
  const replay = new PuzzleReplay(testApp().app, { ...PUZZLES[41], program: ['stash', 'again:belt', 'fetch'] });
  const { playback } = replay.session;
  replay.viewer.seek(9 + 11 + 1);
  expect([playback.test.value, playback.cursor.value, replay.session.stars]).toEqual([2, 1, 0]);
  for (let frame = 0; frame < 500; frame++) replay.advance(50);
  expect([replay.status.value, replay.moment.state.belt, replay.session.stars]).toEqual(['won', [66], 2]);
});

it('remembers the speed on the next puzzle', () => {
  const { app, session } = opened(5, 'normal', []);
  session.animator.changeSpeed();
  expect(opened(6, 'normal', [], app).session.animator.speed.value).toBe(2);
});

it('shows no crate as delivered before a run, though some lie in their place', () => {
  const { session } = opened(7, 'normal', []);
  expect(session.floor.showsMatches).toBe(false);
  session.lay(POWER);
  for (let frame = 0; frame < 100; frame++) session.advance(50);
  expect(session.floor.showsMatches).toBe(false);
  runToEnd(session);
  expect(session.floor.showsMatches).toBe(true);
});

it('marks no crate where an alarm has stopped the run', () => {
  const { session, playback } = opened(1, 'normal', [SPEAK]);
  runToEnd(session);
  expect([playback.run.end.alarm.kind, session.floor.difference]).toEqual(['off', undefined]);
});

it('marks a wrong speaker without a run, except on hard, and praises a long row that passes', () => {
  const sorted = ['power:c3po', 'think:c3po'];
  const laid = (difficulty, ...cards) => {
    const { session, playback } = opened(3, difficulty, [...sorted, ...cards]);
    playback.jump(0, Infinity);
    return [session.floor.difference?.kind, session.looksRight];
  };
  expect(laid('normal')).toEqual([undefined, false]);
  expect(laid('normal', 'speak:c3po')).toEqual(['speaker', false]);
  expect(laid('normal', 'speak:c3po', POWER, SPEAK)).toEqual(['speaker', false]);
  expect(laid('hard', 'speak:c3po')).toEqual([undefined, false]);
  expect(laid('normal', 'think:c3po', POWER, SPEAK)).toEqual([undefined, true]);
});

it.each([
  [3, [POWER, 'think:c3po', SPEAK], 1, 'wake'],
  [3, [POWER, 'think:c3po', SPEAK, 'power:c3po'], 1, 'late'],
  [3, [POWER, POWER, SPEAK], 2, 'switched'],
  [5, [POWER, THINK, SPEAK], 1, 'hide'],
  [12, [THINK, 'catch:off', THINK, POWER], 2, 'off'],
  [12, [THINK, 'catch:off'], undefined, undefined],
])('in puzzle %i, blames the alarm of %j on card %s, as %s', (number, row, place, fault) => {
  const { session, playback } = opened(number, 'normal', row);
  expect([uncaughtStep(playback.run)?.place, alarmFault(session.puzzle, playback.run)]).toEqual([place, fault]);
});

it('removes a card with a cross at a press, and then points at its replacement', () => {
  const { session, editor } = opened(12, 'easy', [POWER, THINK, 'catch:off']);
  session.askForHint();
  pointed(session);
  session.press(2);
  expect([editor.cards.value, pointed(session)]).toEqual([[POWER, THINK], { card: 'catch:magic' }]);
  session.press(1);
  expect([editor.cards.value.length, editor.picked.value]).toEqual([2, 1]);
});

it('drops a card into the same gap from either side', () => {
  const dropped = (from, gap) => {
    const { session, editor } = opened(2, 'normal', [POWER, THINK, SPEAK]);
    session.drop(editor.cards.value[from], from, gap);
    return editor.cards.value;
  };
  expect(dropped(0, 2)).toEqual([THINK, POWER, SPEAK]);
  expect(dropped(2, 1)).toEqual([POWER, SPEAK, THINK]);
});

it('tells of a thing only until it is used', () => {
  const { session } = opened(25, 'normal', ['flip', 'drop']);
  const news = [() => session.showDelivery(1), () => session.press(0), () => undefined].map((use) => {
    const told = session.news;
    use();
    return told;
  });
  expect(news).toEqual(['deliveries', 'moving', undefined]);
});

it('keeps a control that came early for the next puzzle', () => {
  const { app, session } = opened(3, 'normal', []);
  runToEnd(session);
  expect(opened(25, 'normal', [], app).session.lessons.controls.value.has('stepping')).toBe(true);
});

it('speaks of the Mark only where there is one', () => {
  const loops = PUZZLES.filter(({ chapter }) => chapter === 6);
  expect(loops.map(ideaOf)).toEqual(loops.map(({ cards }) => (cards.includes('mark') ? 'loop' : 'repeat')));
});

/** How long a run takes on the game's clock, counting only the frames for which `counts` holds. */
function shownMs({ session, playback }, counts = () => true) {
  let total = 0;
  for (session.run(); playback.isRunning.value; session.advance(10)) total += counts(playback) ? 10 : 0;
  return total;
}

it('shows a solution with two sorts briskly', () => {
  const jury = opened(6, 'normal', [POWER, THINK, 'drop', 'flip', 'drop', THINK, SPEAK]);
  expect(shownMs(jury)).toBeLessThan(8000);
  expect(jury.session.status.value).toBe('won');
});

it('shows the first catch at leisure, though it comes in a later delivery', () => {
  const catchMs = (test) =>
    shownMs(
      opened(12, 'normal', [POWER, THINK, 'catch:magic']),
      (playback) => playback.test.value === test && playback.cursor.value > 1 && playback.animator.isMoving.value,
    );
  expect(catchMs(1)).toBeGreaterThan(1200);
  expect(catchMs(3)).toBeLessThan(500);
});

it('tells to hide a 42 only where there is a shelf, and gives neighbours in room 2 different tips', () => {
  const room = PUZZLES.filter(({ chapter }) => chapter === 2).toSorted((a, b) => a.place - b.place);
  const ideas = room.map(ideaOf);
  expect(room.filter((puzzle) => ideaOf(puzzle) === 'hide').map(({ id }) => id)).toEqual(['secret-pocket']);
  expect(ideas.filter((idea, index) => idea === ideas[index - 1])).toEqual([]);
});

it('shows the bulb at once outside the campaign, and on normal opens it after two failed runs', () => {
  const [puzzle, { app }] = [PUZZLES[4], testApp()];
  const [session, hard] = ['normal', 'hard'].map((each) => new PuzzleSession(app, puzzle, helpAt(each, puzzle.par)));
  expect([session.showsBulb, hard.showsBulb]).toEqual([true, false]);
  for (const left of [2, 1]) {
    session.askForHint();
    expect([session.remark.value, session.runsBeforeHints, session.seeker.answer.value]).toEqual([
      'hintLater',
      left,
      undefined,
    ]);
    runToEnd(session);
  }
  session.askForHint();
  expect(session.seeker.answer.value).toBeDefined();
});
