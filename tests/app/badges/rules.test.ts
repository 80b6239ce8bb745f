import { describe, expect, it } from 'vitest';
import { looksAhead } from '../../../bench/bots/quest-fighters';
import { seeks } from '../../../bench/bots/quest-pickers';
import { playQuest } from '../../../bench/bots/quest-player';
import { ALL_BADGES } from '../../../src/app/badges/all-badges';
import { grantBadge } from '../../../src/app/badges/grant-badge';
import { progressOf } from '../../../src/app/badges/progress';
import { OPENED_IN_TIME } from '../../../src/app/daily/daily.slots';
import { keepDailyScore } from '../../../src/app/daily/results';
import { WINS } from '../../../src/app/dice-duel/duel.slots';
import { keepFeats } from '../../../src/app/dice-duel/quest-progress';
import { enterScore } from '../../../src/app/pacman/high-scores';
import { addMarks, STAR } from '../../../src/app/pacman/journey/progress';
import { OWN_MAZES } from '../../../src/app/pacman/mazes.slots';
import { BEST_TIMES } from '../../../src/app/pacman/records.slots';
import { PUZZLES } from '../../../src/app/robot-lab/campaign';
import { countEndless } from '../../../src/app/robot-lab/endless-tally';
import { STARS } from '../../../src/app/robot-lab/puzzle.slots';
import { readEnvelope, unpackReplay } from '../../../src/domain/core/replay-code';
import { isOver } from '../../../src/domain/core/rules';
import { advance } from '../../../src/domain/dice-duel/quest/quest';
import { solve } from '../../../src/domain/robot-lab/solver';
import { findMode } from '../../../src/modes/all-modes';
import { STRIKE, table } from '../../domain/dice-duel/quest/tables';
import expertReplays from '../../fixtures/expert-replays.json';
import pressDriver from '../../modes/drivers/dice-duel/press';
import questDriver from '../../modes/drivers/dice-duel/quest';
import { badgeApp } from '../../support/badges';

const maze =
  (mode, ...events) =>
  (player) =>
    player.tell(
      mode,
      events.flatMap((each) => (typeof each === 'string' ? each.split(' ').map((type) => ({ type })) : each)),
    );
const marks =
  (bits, ...levels) =>
  ({ saves }) =>
    levels.forEach((level) => void addMarks(saves, level, bits));
const times =
  (byId) =>
  ({ saves }) =>
    Object.entries(byId).forEach(([id, ms]) => void saves.entry(BEST_TIMES, id).set(ms));
const score =
  (table, points, level = 1) =>
  ({ saves }) =>
    enterScore(saves, `${table}/normal/1/100`, { name: '', score: points, level });
const wins =
  (...tallies) =>
  ({ saves }) =>
    tallies.forEach((tally) => void saves.entry(WINS, tally).set(1));
const feats =
  (some) =>
  ({ saves }) =>
    keepFeats(saves, { fightsWon: 0, bestTurn: 0, ...some });
const duel =
  (kinds, last = {}) =>
  (player) =>
    player.tell(
      'press',
      kinds.split(' ').map((kind) => ({ kind, attacker: 0, points: [5, 5], damage: 1, ...last })),
    );
const hurt = (who, type, left) => (player) =>
  player.tell('quest', [{ type: 'hurt', who, cause: { type }, points: { hero: 5, foe: 5, [who]: left } }]);
const quest =
  (difficulty, status) =>
  ({ app, begin }) => {
    begin('quest', { difficulty });
    app.round.report({ status, score: 0, timeMs: 0 });
  };
const stars =
  (count, each) =>
  ({ saves }) =>
    PUZZLES.slice(0, count).forEach(({ id }) => void saves.entry(STARS, id).set(each));
/** The real rules, given a puzzle's solution, or a part of it. */
const puzzle =
  (id, change = (program) => program) =>
  (player) => {
    const setup = PUZZLES.find((each) => each.id === id);
    player.tell(
      'puzzles',
      findMode('robot-lab', 'puzzles')
        .createRound(setup)
        .step(change(solve(setup).program)),
    );
  };
const bench = (belt) => (player) => {
  const round = findMode('robot-lab', 'bench').createRound({ seed: 1 });
  const commands = [
    { type: 'load', belt },
    ...['power', 'think'].map((action) => ({ type: 'instruct', robot: 'r2d2', action })),
  ];
  player.tell(
    'bench',
    commands.flatMap((command) => round.step(command)),
  );
};
const endless =
  (difficulty, count) =>
  ({ saves }) =>
    countEndless(saves, difficulty, 'id', count);
const days =
  (dates, games = ['pacman'], isInTime = true) =>
  ({ saves }) => {
    for (const day of dates.map((date) => `2027-01-0${date}`)) {
      if (isInTime) saves.entry(OPENED_IN_TIME, day).set(1);
      for (const game of games) keepDailyScore(saves, day, game, 1);
    }
  };

/** For each badge: what earns it, and then what falls just short. */
const CASES = {
  'first-bite': [maze('time-trial', 'ghost-eaten'), maze('time-trial', 'pill-eaten power-ended')],
  'three-stars': [marks(7, 2), marks(STAR.cleared | STAR.quick | STAR.skipped, 1, 2)],
  'first-medal': [
    times({ 'w13u58/hard': 90_000 }),
    times({ 'w13u58/hard': 90_001, 'w13u58/easy/75': 1, 'other/easy': 1 }),
  ],
  'own-maze': [
    ({ saves }) => grantBadge(saves, 'own-maze'),
    ({ saves }) => saves.entry(OWN_MAZES, 'gift').set('maze1-'),
  ],
  'first-boss': [marks(STAR.cleared, 12), marks(STAR.skipped, 6), marks(7, 5, 7)],
  'long-train': [
    maze('rush', { type: 'follower-eaten', count: 25 }),
    maze('rush', { type: 'follower-eaten', count: 24 }),
    score('campaign', 1, 25),
  ],
  'top-multiplier': [
    maze('rush', { type: 'multiplier', multiplier: 8 }),
    maze('rush', { type: 'multiplier', multiplier: 7 }),
  ],
  'late-train': [maze('rush', 'last-seconds train-eaten'), maze('rush', 'train-eaten last-seconds')],
  'arcade-score': [score('campaign', 10_000), score('campaign', 9990), score('rush-1', 50_000)],
  'four-ghosts': [
    maze('arcade', 'pill-eaten ghost-eaten ghost-eaten ghost-eaten ghost-eaten'),
    maze('arcade', 'pill-eaten ghost-eaten ghost-eaten ghost-eaten pill-eaten ghost-eaten'),
    maze('rush', 'pill-eaten ghost-eaten ghost-eaten ghost-eaten ghost-eaten'),
  ],
  'all-gold': [
    times({ 'w13u58/hard': 16_000, 'd2vcb/easy': 61_000, '17pnzt/normal': 79_000 }),
    times({ 'w13u58/hard': 16_000, 'w13u58/easy': 1, 'd2vcb/easy': 61_000, '17pnzt/normal': 79_001 }),
  ],
  'all-bosses': [marks(STAR.cleared, 6, 12, 18, 24, 30), marks(STAR.cleared, 6, 12, 18, 29, 30)],
  'classic-win': [wins('classic'), wins('press/easy')],
  'double-press': [
    duel('rolled rolled rolled struck'),
    duel('rolled rolled struck rolled struck'),
    duel('rolled rolled rolled fumbled'),
    duel('rolled rolled rolled struck', { attacker: 1 }),
  ],
  'first-fight': [feats({ fightsWon: 1 }), feats({ bestTurn: 9 })],
  'sly-win': [hurt('foe', 'poison', 0), hurt('foe', 'thorns', 1), hurt('foe', 'swords', 0), hurt('hero', 'poison', 0)],
  'big-turn': [feats({ bestTurn: 15 }), feats({ bestTurn: 14 })],
  'last-point': [
    duel('struck', { points: [1, 2], damage: 2 }),
    duel('struck', { points: [2, 2], damage: 2 }),
    duel('struck', { points: [1, 2], damage: 1 }),
    duel('struck', { points: [1, 1], attacker: 1 }),
  ],
  'all-opponents': [wins('press/easy', 'press/normal', 'press/hard'), wins('classic', 'press/normal', 'press/hard')],
  'quest-win': [feats({ fightsWon: 9 }), feats({ fightsWon: 8 })],
  'hard-quest': [quest('hard', 'won'), quest('hard', 'lost'), quest('normal', 'won')],
  'first-puzzle': [stars(1, 1), stars(3, 0)],
  'bench-crash': [bench([1, 42]), bench([1, 41])],
  'at-par': [stars(5, 2), stars(4, 2), stars(9, 1)],
  'caught-alarm': [
    puzzle('safety-net'),
    puzzle('hello-world'),
    puzzle('safety-net', () => ['think:r2d2', 'catch:off', 'increment']),
  ],
  'first-loop': [puzzle('carousel'), puzzle('hello-world')],
  'own-puzzle': [({ saves }) => grantBadge(saves, 'own-puzzle'), ({ saves }) => grantBadge(saves, 'own-maze')],
  'hard-endless': [endless('hard', 2), endless('hard', 1), endless('normal', 2)],
  'all-puzzles': [stars(PUZZLES.length, 1), stars(PUZZLES.length - 1, 2)],
  'first-daily': [days([1]), days([1], [])],
  'full-day': [days([1], ['pacman', 'dice-duel', 'robot-lab']), days([1, 2], ['pacman', 'dice-duel'])],
  streak: [days([1, 2, 3]), days([1, 2, 4, 5]), days([1, 2, 3], ['pacman'], false)],
};

async function earnedBy(act) {
  const player = badgeApp();
  act(player);
  return player.earned();
}

describe.each(ALL_BADGES.map(({ id }) => id))('%s', (id) => {
  const [earns, ...misses] = CASES[id];
  it('is earned', async () => expect(await earnedBy(earns)).toContain(id));
  it('is not earned by less', async () => {
    expect.hasAssertions();
    for (const [index, miss] of misses.entries()) expect(await earnedBy(miss), `miss ${index}`).not.toContain(id);
  });
});

it('keeps the best of all rounds as progress, and never adds rounds up', async () => {
  const player = badgeApp();
  for (const eaten of [3, 2]) maze('arcade', ...Array(eaten).fill('ghost-eaten'))(player);
  expect(await player.earned()).toEqual(['first-bite']);
  expect(
    progressOf(
      player.saves,
      ALL_BADGES.find(({ id }) => id === 'four-ghosts'),
    ),
  ).toBe(3);
});

describe('rounds that the real rules play', () => {
  const rushEvents = () => {
    const mode = findMode('pacman', 'rush');
    const replay = unpackReplay(
      mode,
      readEnvelope(expertReplays.find((each) => each.mode === 'rush').code).value,
    ).value;
    const round = mode.createRound(mode.setupOf(replay));
    return mode.commandsOf(replay.run).flatMap((command) => round.step(command));
  };

  it('earn Rush’s badges in play, and none as a replay or as practice', async () => {
    const events = rushEvents();
    expect(await earnedBy((player) => player.tell('rush', events))).toEqual(
      expect.arrayContaining(['first-bite', 'long-train', 'top-multiplier', 'late-train']),
    );
    for (const kind of ['replay', 'practice']) {
      const player = badgeApp();
      player.tell('rush', events, { kind });
      expect(await player.earned(), kind).toEqual([]);
      expect(player.saves.all.records, kind).toEqual({});
    }
  });

  it('earn the feats of a duel', async () => {
    const player = badgeApp();
    for (let seed = 1; seed < 60; seed += 2) {
      const setup = { ...pressDriver.setup(seed, 'easy'), dice: 6 };
      const round = findMode('dice-duel', 'press').createRound(setup);
      const [commands, events] = [pressDriver.commands(round, setup, seed), []];
      while (!isOver(round.status)) events.push(...round.step(commands.next().value));
      player.tell('press', events);
    }
    expect((await player.earned()).sort()).toEqual(['double-press', 'last-point']);
  });

  it('earn a sly win with the bramble', async () => {
    const { events } = advance(table('shield-3', '', { charms: 'bramble', points: 3 }), STRIKE);
    expect(await earnedBy((player) => player.tell('quest', events))).toEqual(['sly-win']);
  });

  it('earn a sly win in Quest', async () => {
    const round = findMode('dice-duel', 'quest').createRound(questDriver.setup(5, 'easy'));
    const events = [];
    playQuest(round.state, { fighter: looksAhead, picker: seeks(['poison']) }, (_, command) =>
      events.push(...round.step(command)),
    );
    expect(await earnedBy((player) => player.tell('quest', events))).toEqual(['sly-win']);
  });
});
