import { timeTrialFormat } from '../../../app/pacman/replays';
import { steppedBy } from '../../../domain/core/rules';
import { ticksToMs } from '../../../domain/core/ticks';
import type { Steering } from '../../../domain/pacman/round';
import { runOf, steeringOf, type TimeTrialRun } from '../../../domain/pacman/runs';
import { timeTrialSetup } from '../../../domain/pacman/setup';
import { nextRival } from '../../../domain/pacman/time-to-beat';
import { TimeTrial } from '../../../domain/pacman/time-trial';
import { bareContacts } from '../../../engine/arcade-contacts';
import { TimeTrialStatus } from '../hud';
import { recordKey } from '../mazes';
import { usePacmanWords } from '../words';
import type { Mode } from './mode';
import { RaceButton } from './race-button';
import { TimeTrialResult } from './time-trial-result';

const DOTS_PER_POP_UP = 10;

export const TIME_TRIAL: Mode<TimeTrial, TimeTrialRun> = {
  format: timeTrialFormat(bareContacts),
  roundOf: ({ setup }, contacts) => new TimeTrial(setup, contacts),
  stageOf: () => 0,
  status: (scoreboard) => <TimeTrialStatus scoreboard={scoreboard} />,
  onward: (run) => (
    <RaceButton maze={run.setup.maze} run={run} streak={(hasWon) => (hasWon ? { rival: run } : { loser: run })} />
  ),
  popUp(event, { score }, app) {
    if (event.type === 'dot-eaten' && score % DOTS_PER_POP_UP === 0) return String(score);
    if (event.type !== 'ghost-eaten') return undefined;
    return usePacmanWords.in(app.language.value).plain('gulp') + (event.points > 0 ? ' +1' : '');
  },

  begin({ app, level, maze, seed, players, contacts, streak }) {
    const round = new TimeTrial(timeTrialSetup(maze, app.choice.value.difficulty, seed, players), contacts);
    const { mazeSeed = 0 } = level;
    // The rival plays its own round again, in a world of its own.
    const raced = streak.rival ?? streak.loser;
    const rival = raced && new TimeTrial(raced.setup, bareContacts());
    const rivalSteering = raced && steeringOf(raced);
    const timeToBeat = streak.rival && ticksToMs(streak.rival.ticks);
    return {
      round,
      rival,
      toBeat: timeToBeat,
      rules: steppedBy(
        () => round.status,
        (wishes: Steering) => {
          const events = round.step(wishes);
          if (rival && rivalSteering && rival.tick < round.tick) rival.step(rivalSteering(rival));
          return events;
        },
      ),
      run: () => ({ setup: round.setup, ...runOf(round, mazeSeed) }),
      streak: () => ({ ...streak, rival: nextRival(streak.rival, round, mazeSeed) }),
      finish(speed) {
        const key = recordKey(maze, app.choice.value, speed);
        const record = app.saves.record(key);
        const timeMs = ticksToMs(round.tick);
        // Nobody comes back to a draft, a friend's maze or a random one.
        const keepsRecord = round.status === 'won' && !['draft', 'guest', 'random'].includes(level.source);
        if (keepsRecord) app.saves.updateRecord(key, (best = Infinity) => Math.min(best, timeMs));
        if (keepsRecord && timeMs < (record ?? 0)) app.triumphs.value++;
        const isRecord = keepsRecord && timeMs < (record ?? Infinity);
        return (props) => (
          <TimeTrialResult
            {...props}
            {...{ round, timeToBeat, record, isRecord, speed }}
            friendScore={streak.loser && streak.friendScore}
          />
        );
      },
    };
  },
};
