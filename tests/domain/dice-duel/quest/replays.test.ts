import { expect, it } from 'vitest';
import { pack, unpack } from '../../../../src/domain/core/codec';
import { playAll } from '../../../../src/domain/core/mode';
import { writeReplay } from '../../../../src/domain/core/replay-code';
import { HEROES } from '../../../../src/domain/dice-duel/quest/content/heroes';
import { beginQuest } from '../../../../src/domain/dice-duel/quest/quest';
import { scoreOf } from '../../../../src/domain/dice-duel/quest/results';
import { QUEST_V1 } from '../../../../src/domain/dice-duel/quest/runs-v1';
import { verifyReplay } from '../../../../src/exports/replay';
import quest, { MOST_COMMANDS } from '../../../../src/modes/dice-duel/quest.mode';
import { rerollOf, STRIKE, setupWith, stepsFrom } from './tables';

function played(changes) {
  const setup = setupWith(changes);
  const commands = [...stepsFrom(beginQuest(setup))].map(({ command }) => command);
  const round = playAll(quest.createRound(setup), commands);
  return { run: quest.record(setup, round), state: round.state };
}

const verdictOf = (run) => verifyReplay(writeReplay(quest, { difficulty: 'normal', speed: 100, timeMs: 1, run }));

it.each(Object.keys(HEROES))('a run of the %s verifies as official', (hero) => {
  const { run, state } = played({ hero, seed: -7 });
  expect(verdictOf(run)).toMatchObject({ ok: true, official: true, mode: 'quest', seed: -7, score: scoreOf(state) });
});

it('a first run is official too', () => {
  expect(verdictOf(played({ isFirstRun: true }).run)).toMatchObject({
    ok: true,
    official: true,
  });
});

it('a run that is cut short, padded, illegal or too long is refused', () => {
  const { run } = played({});
  const faultOf = (commands) => verdictOf({ ...run, commands }).code;
  expect(faultOf(run.commands.slice(0, -1))).toBe('replay-unfinished');
  expect(faultOf([...run.commands, STRIKE])).toBe('replay-unfinished');
  expect(faultOf([{ type: 'choose', option: 0 }, ...run.commands])).toBe('replay-unfinished');
  expect(faultOf(Array(MOST_COMMANDS + 1).fill(STRIKE))).toBe('replay-too-long');
});

it('every command comes back as it was written, and one that does not fit throws', () => {
  const runOf = (commands) => ({ edition: 1, seed: 1, hero: 'owl', isFirstRun: false, commands });
  const places = Array.from({ length: 42 }, (_, at) => ({ die: Math.floor(at / 6), side: at % 6 }));
  const commands = [
    STRIKE,
    ...Array.from({ length: 127 }, (_, bits) =>
      rerollOf(...[0, 1, 2, 3, 4, 5, 6].filter((die) => (bits + 1) & (1 << die))),
    ),
    ...[0, 1, 2, 3].flatMap((option) => [undefined, ...places].map((place) => ({ type: 'choose', option, place }))),
  ];
  expect(unpack(QUEST_V1, pack(QUEST_V1, runOf(commands)))).toEqual(runOf(commands));
  const misplaced = { type: 'choose', option: 0, place: { die: 0, side: 6 } };
  for (const command of [rerollOf(), rerollOf(7), rerollOf(1, 1), { type: 'choose', option: 4 }, misplaced])
    expect(() => pack(QUEST_V1, runOf([command]))).toThrow(RangeError);
  expect(() => pack(QUEST_V1, { ...runOf([]), edition: 2 })).toThrow(RangeError);
});
