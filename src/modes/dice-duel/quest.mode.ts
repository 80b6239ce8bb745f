import { dayOfDailySeed } from '../../app/daily/days';
import { dailyQuest } from '../../app/dice-duel/daily';
import type { RecordedMode } from '../../domain/core/mode';
import { atOnce } from '../../domain/core/work';
import { LATEST_EDITION } from '../../domain/dice-duel/quest/content/editions';
import { HEROES } from '../../domain/dice-duel/quest/content/heroes';
import { Quest } from '../../domain/dice-duel/quest/quest';
import { scoreOf } from '../../domain/dice-duel/quest/results';
import { QUEST_V1, type QuestRun } from '../../domain/dice-duel/quest/runs-v1';
import type { QuestSetup } from '../../domain/dice-duel/quest/state';

/** A run takes one or two hundred. */
export const MOST_COMMANDS = 5000;

function isSameSetup(one: QuestSetup, other: QuestSetup): boolean {
  return (Object.keys(other) as (keyof QuestSetup)[]).every((field) => one[field] === other[field]);
}

const quest: RecordedMode<QuestSetup, Quest, QuestRun> = {
  game: 'dice-duel',
  id: 'quest',
  versions: { 1: QUEST_V1 },
  createRound: (setup) => new Quest(setup),
  record: ({ edition, seed, hero, isFirstRun }, { given }) => ({ edition, seed, hero, isFirstRun, commands: given }),
  setupOf: ({ difficulty, run: { edition, seed, hero, isFirstRun } }) => ({
    edition,
    seed,
    difficulty,
    hero,
    isFirstRun,
  }),
  commandsOf: (run) => run.commands,
  isTooLong: (run) => run.commands.length > MOST_COMMANDS,
  standingOf(replay) {
    const setup = quest.setupOf(replay);
    const daily = dayOfDailySeed(setup.seed);
    if (daily !== undefined && isSameSetup(setup, dailyQuest(daily))) return atOnce({ daily });
    // Whoever has earned a hero is past the first run, with its gentle first fight.
    const isOffered = setup.edition === LATEST_EDITION && !(setup.isFirstRun && HEROES[setup.hero].earnedBy);
    return atOnce(isOffered ? {} : { unofficial: 'other-tuning' });
  },
  judge({ run: { seed, hero, commands } }, { state, given }) {
    // A command was not allowed, or came after the end.
    if (state.phase !== 'over' || given.length !== commands.length) return undefined;

    return {
      outcome: state.outcome,
      score: scoreOf(state),
      ticks: commands.length,
      players: 1,
      seed,
      hero,
    };
  },
};

export default quest;
