// Usage: npx tsx tests/released/record-quest.ts
// Records the fixture of Quest's latest edition. Never run it for an edition that has been released.
import { writeFileSync } from 'node:fs';
import { looksAhead } from '../../bench/bots/quest-fighters';
import { randomPicks, seeks } from '../../bench/bots/quest-pickers';
import { playQuest } from '../../bench/bots/quest-player';
import { DIFFICULTIES } from '../../src/domain/core/difficulty';
import { writeReplay } from '../../src/domain/core/replay-code';
import { EDITIONS, LATEST_EDITION as edition } from '../../src/domain/dice-duel/quest/content/editions';
import { idsOf } from '../../src/domain/dice-duel/quest/content/entry';
import { Quest } from '../../src/domain/dice-duel/quest/quest';
import { scoreOf } from '../../src/domain/dice-duel/quest/results';
import quest from '../../src/modes/dice-duel/quest.mode';
import { checkpointsIn, contentDigest } from './quest-digests';

const { faces, charms, foes, heroes, events } = EDITIONS[edition];
const heroIds = idsOf(heroes);
const unseen = new Set([faces, charms, foes, heroes, events].flatMap((table) => idsOf(table)));
const replays = [];

// Keeps the first dozen runs, and then each that fights with or meets something new.
for (let seed = 1; unseen.size > 0; seed++) {
  const [difficulty, hero] = [DIFFICULTIES[seed % DIFFICULTIES.length], heroIds[seed % heroIds.length]];
  const setup = { edition, seed, difficulty, hero, isFirstRun: seed === heroIds.length };
  const [round, unseenBefore] = [new Quest(setup), unseen.size];
  const picker = seed % 5 ? seeks([...unseen]) : randomPicks;
  const end = playQuest(round.state, { fighter: looksAhead, picker }, (state, command) => {
    const inUse = state.fight
      ? [hero, state.fight.foe, ...state.hero.charms, ...state.fight.dice.flat()]
      : [state.event];
    for (const id of inUse) unseen.delete(id);
    round.step(command);
  });
  if (seed > 12 && unseen.size === unseenBefore) continue;
  const code = writeReplay(quest, { difficulty, speed: 100, timeMs: 0, run: quest.record(setup, round) });
  const name = `${hero} on ${difficulty}, seed ${seed}`;
  replays.push({ name, code, outcome: end.outcome, score: scoreOf(end), checkpoints: checkpointsIn(code) });
}

const fixture = { content: contentDigest(edition), replays };
writeFileSync(`tests/fixtures/quest-edition-${edition}.json`, `${JSON.stringify(fixture, null, 2)}\n`);
