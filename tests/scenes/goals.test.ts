import { expect, it } from 'vitest';
import { ALL_BADGES } from '../../src/app/badges/all-badges';
import { BADGE_PROGRESS, BADGES_EARNED } from '../../src/app/badges/badges.slots';
import { nearestBadge } from '../../src/app/badges/progress';
import { OPENED_IN_TIME } from '../../src/app/daily/daily.slots';
import { keepDailyScore } from '../../src/app/daily/results';
import { WINS } from '../../src/app/dice-duel/duel.slots';
import { addMarks, STAR } from '../../src/app/pacman/journey/progress';
import { medalStanding } from '../../src/app/pacman/medals';
import { countEndless } from '../../src/app/robot-lab/endless-tally';
import { STARS } from '../../src/app/robot-lab/puzzle.slots';
import { puzzlesIn } from '../../src/app/robot-lab/rooms';
import { dailyGoal } from '../../src/scenes/badges/daily-goal';
import { useGoalWords } from '../../src/scenes/badges/words';
import { pressGoal } from '../../src/scenes/dice-duel/modes/press/goal';
import { journeyGoal } from '../../src/scenes/pacman/modes/journey/goal';
import { trialGoal } from '../../src/scenes/pacman/modes/time-trial/goal';
import { scoreGoal } from '../../src/scenes/pacman/play/score-goal';
import { endlessGoal, roomGoal } from '../../src/scenes/robot-lab/goals';
import { testApp } from '../support/apps';

const said = (goal) => goal && [goal.text(useGoalWords.now())].flat(Infinity).join('');
const newSaves = () => testApp().app.saves;

it('leads through Journey to each boss, and then back to the stars that are left', () => {
  const saves = newSaves();
  const after = (level, marks) => {
    addMarks(saves, level, marks);
    return said(journeyGoal(saves, level, 30_000));
  };
  expect(after(1, 0)).toBe('Clear this level for its first star.');
  expect(after(1, STAR.cleared)).toBe('Clear 4 more levels to face Bramble.');
  expect(after(4, STAR.cleared)).toBe('Clear one more level to face Bramble.');
  expect(after(5, STAR.cleared)).toBe('Beat the boss, Bramble.');
  expect(after(6, 0)).toBe('Beat the boss, Bramble.');
  expect(after(6, STAR.cleared)).toBe('Clear 5 more levels to face Nightcap.');
  expect(after(1, STAR.cleared)).toBe('Lose no heart here, for another star.');
  expect(after(30, STAR.cleared | STAR.unhurt)).toBe('Finish in under 30 s, for another star.');
  expect(after(30, STAR.quick)).toBeUndefined();
});

it('names a score only if it is within reach', () => {
  expect(said(scoreGoal(800, [5000, 1000, 900, 800]))).toMatch(/^Score more than 1,?000\.$/);
  expect(scoreGoal(800, [5000, 800])).toBeUndefined();
  expect(said(scoreGoal(800, [5000, 800], 2000))).toMatch(/^Score more than 2,?000\.$/);
});

it('asks in Time Trial for a first time, then for the next medal or a better time', () => {
  const onPatio = (best) => said(trialGoal(medalStanding('w13u58', { difficulty: 'hard', speed: 100 }, best), best));
  expect(onPatio(undefined)).toBe('Eat every dot to set a record.');
  expect(onPatio(30_000)).toBe('Finish in 0:22 to win Silver.');
  expect(onPatio(15_000)).toBeUndefined();
  expect(said(trialGoal(undefined, 30_000))).toBe('Finish in under 0:30.00.');
});

it('climbs the difficulties in Press and in Endless', () => {
  const saves = newSaves();
  const goals = () => [said(pressGoal(saves, 'normal')), said(endlessGoal(saves, 'normal'))];
  const win = (difficulty) => {
    saves.entry(WINS, `press/${difficulty}`).set(1);
    for (const id of 'abcde') countEndless(saves, difficulty, difficulty + id, 2);
  };
  countEndless(saves, 'normal', 'first', 2);
  expect(goals()).toEqual(['Beat Bruno on Normal.', 'Solve 4 more on Normal.']);
  win('normal');
  expect(goals()).toEqual(['Beat Sage on Hard.', 'Earn two stars on Hard.']);
  win('hard');
  expect(goals()).toEqual([undefined, undefined]);
});

it('finishes a room of the factory before it opens the next', () => {
  const saves = newSaves();
  const [first, ...rest] = puzzlesIn(1);
  for (const { id } of rest) saves.entry(STARS, id).set(1);
  expect(said(roomGoal(saves, 1))).toBe('Solve the last puzzle in this room.');
  saves.entry(STARS, first.id).set(1);
  expect(said(roomGoal(saves, 1))).toBe('Open a new room: Smuggling 42.');
});

it('goes from today’s challenges to tomorrow’s', () => {
  const [saves, day, games] = [newSaves(), '2027-01-15', ['pacman', 'robot-lab']];
  saves.entry(OPENED_IN_TIME, day).set(1);
  const goals = games.map((game) => {
    keepDailyScore(saves, day, game, 1);
    return said(dailyGoal(saves, games, day));
  });
  expect(goals).toEqual([
    'Finish one more of today’s challenges.',
    'Play a challenge tomorrow, for day 2 of your streak.',
  ]);
});

it('suggests the nearest badge of the mode, then of the game, and none that is luck or hidden', () => {
  const { saves, hosting } = testApp().app;
  const nearest = (game, mode) => nearestBadge({ saves, hosting }, { game, mode })?.id;
  expect(nearest('pacman', 'rush')).toBe('first-bite');
  saves.entry(BADGE_PROGRESS, 'top-multiplier').set(7);
  expect(nearest('pacman', 'rush')).toBe('top-multiplier');
  saves.entry(BADGES_EARNED, 'classic-win').set(1);
  expect(nearest('dice-duel', 'classic')).toBe('double-press');
  hosting.set({ hide: ['press'] });
  expect(nearest('dice-duel', 'classic')).toBe('first-fight');
  for (const { id } of ALL_BADGES) saves.entry(BADGES_EARNED, id).set(1);
  expect(nearest('pacman', 'rush')).toBeUndefined();
});

it('pictures the boss that a goal names', () => {
  const saves = newSaves();
  expect([6, 12, 30].map((level) => journeyGoal(saves, level, 30_000)?.picture)).toEqual(
    [1, 2, 5].map((world) => `pacman/world-${world}/boss`),
  );
});
