// After a change to a level or its tuning: `npm run bench -- targets`, then `npx tsx bench/record-replays.ts`.

import { describe, expect, it, vi } from 'vitest';
import { JOURNEY_LEVELS, starsEarned, targetMs } from '../../../src/app/pacman/journey/levels';
import { countStars } from '../../../src/app/pacman/journey/progress';
import { RUSH_LEVELS } from '../../../src/app/pacman/rush/levels';
import { pack, unpack } from '../../../src/domain/core/codec';
import { DIFFICULTIES } from '../../../src/domain/core/difficulty';
import { journeySetup } from '../../../src/domain/pacman/journey/setup';
import { rushSetup } from '../../../src/domain/pacman/rush/setup';
import { JOURNEY_V1, RUSH_V1 } from '../../../src/domain/pacman/train/runs-v1';
import { verifyReplay } from '../../../src/exports/replay';
import english from '../../../src/locales/en/play/journey-levels-early';
import englishLate from '../../../src/locales/en/play/journey-levels-late';
import journey from '../../../src/modes/pacman/journey.mode';
import { STORED_REPLAYS, storedReplay } from '../../support/stored-replays';

function expectOfficial({ code, level, ...result }, levels) {
  const expected = { ...result, official: true, outcome: 'won', level: levels[level - 1].name };
  expect(verifyReplay(code)).toMatchObject(expected);
}

describe.each(JOURNEY_LEVELS.map(({ name }, index) => [index + 1, name]))('Journey %i, %s', (level, name) => {
  it.each(DIFFICULTIES)('has an official replay with three stars on %s', (difficulty) => {
    // A verdict tells nothing of hearts, so the stars are read off the round that it played.
    const created = vi.spyOn(journey, 'createRound').mockClear();
    expectOfficial(storedReplay('journey', level, difficulty), JOURNEY_LEVELS);
    expect(countStars(starsEarned(created.mock.results[0].value, targetMs(level, difficulty)))).toBe(3);
  });

  it('has the same name in its file and in English', () => {
    expect({ ...english, ...englishLate }[`title ${level}`]).toBe(name);
  });
});

it.each(STORED_REPLAYS.filter(({ mode }) => mode === 'rush'))(
  'Rush $level on $difficulty for $players has an official replay',
  (replay) => expectOfficial(replay, RUSH_LEVELS),
);

it.each(DIFFICULTIES)('a replay keeps every number of the tuning on %s', (difficulty) => {
  for (const [codec, setup] of [
    [JOURNEY_V1, journeySetup(JOURNEY_LEVELS[0].maze, difficulty, 1)],
    [RUSH_V1, rushSetup(RUSH_LEVELS[0].maze, difficulty, 1)],
  ]) {
    const read = unpack(codec, pack(codec, { setup, mazeSeed: 0, ticks: 1, turns: [] }));
    expect(read.setup.tuning).toEqual(setup.tuning);
  }
});
