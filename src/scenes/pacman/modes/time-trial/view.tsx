import * as v from 'valibot';
import { FILES } from '../../../../app/pacman/catalogue';
import type { Level } from '../../../../app/pacman/level';
import { bestTimeId } from '../../../../app/pacman/record-ids';
import { BEST_TIMES } from '../../../../app/pacman/records.slots';
import { readOwnReplay, writeReplay } from '../../../../domain/core/replay-code';
import { steppedBy } from '../../../../domain/core/rules';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Steering } from '../../../../domain/pacman/round';
import type { TimeTrialRun } from '../../../../domain/pacman/runs';
import { steeringOf } from '../../../../domain/pacman/runs';
import type { TimeTrialSetup } from '../../../../domain/pacman/setup';
import { timeTrialSetup } from '../../../../domain/pacman/setup';
import { nextRival } from '../../../../domain/pacman/time-to-beat';
import type { TimeTrial } from '../../../../domain/pacman/time-trial';
import type { WithMazeSeed } from '../../../../modes/pacman/maze-mode';
import timeTrial from '../../../../modes/pacman/time-trial.mode';
import { TimeTrialStatus } from '../../play/hud';
import { mazeRoutes } from '../../play/maze-routes';
import type { RoundContext } from '../../play/maze-view';
import { usePacmanWords } from '../../words';
import { TimeTrialResult } from './result';

const DOTS_PER_POP_UP = 10;

interface Streak {
  /** The run that set the time to beat. */
  readonly rival?: TimeTrialRun;
  /** A friend's run that was lost. It races along, and sets no time. */
  readonly loser?: TimeTrialRun;
}

/** Nobody comes back to these, so they have no records. */
const PASSING: readonly Level['source'][] = ['draft', 'guest', 'random'];

/** Returns the best time as it stood before, and whether this round has taken its place. */
function storeTime(
  { app, request }: RoundContext,
  round: TimeTrial,
  speed: number,
): { record?: number; isRecord: boolean } {
  const best = app.saves.entry(BEST_TIMES, bestTimeId(request.level.maze, { ...request, speed }));
  const [record, timeMs] = [best.get(), ticksToMs(round.tick)];
  if (round.status !== 'won' || PASSING.includes(request.level.source)) return { record, isRecord: false };
  best.update((stored = Infinity) => Math.min(stored, timeMs));
  if (timeMs < (record ?? 0)) app.round.publish({ type: 'record-broken' });
  return { record, isRecord: timeMs < (record ?? Infinity) };
}

export default mazeRoutes<TimeTrial, WithMazeSeed<TimeTrialSetup>, TimeTrialRun, Streak>({
  mode: timeTrial,
  numbered: FILES,
  stageOf: () => 0,
  status: (scoreboard) => <TimeTrialStatus scoreboard={scoreboard} />,
  mazeOf: ({ setup }) => setup.maze,
  raceAgainst: (run, { outcome }) => (outcome === 'won' ? { rival: run } : { loser: run }),
  streaks: {
    write: ({ rival, loser }) =>
      [rival, loser].map((run) =>
        run ? writeReplay(timeTrial, { difficulty: 'normal', speed: 100, timeMs: 0, run }) : '',
      ),
    read(stored) {
      const [rival, loser] = v
        .parse(v.fallback(v.array(v.string()), []), stored)
        .map((code) => readOwnReplay(timeTrial, code)?.run);
      return { rival, loser };
    },
  },

  popUp(event, { score }) {
    if (event.type === 'dot-eaten' && score % DOTS_PER_POP_UP === 0) return String(score);
    if (event.type !== 'ghost-eaten') return undefined;
    return usePacmanWords.now().plain('gulp') + (event.points > 0 ? ' +1' : '');
  },

  begin(context) {
    const { request, seed, players, contacts } = context;
    const { level, difficulty, friend, streak = {} } = request;
    const setup = context.continued ?? {
      ...timeTrialSetup(level.maze, difficulty, seed, players),
      mazeSeed: level.mazeSeed ?? 0,
    };
    const round = timeTrial.createRound(setup, contacts);
    // The rival plays its own round again, in a physics world of its own.
    const raced = streak.rival ?? streak.loser;
    const rival = raced && timeTrial.createRound({ ...raced.setup, mazeSeed: raced.mazeSeed });
    const rivalSteering = raced ? steeringOf(raced) : [];
    const timeToBeat = streak.rival && ticksToMs(streak.rival.ticks);
    return {
      setup,
      round,
      rival,
      toBeat: timeToBeat,
      rules: steppedBy(
        () => round.status,
        (wishes: Steering) => {
          const events = round.step(wishes);
          if (rival && rival.tick < round.tick) rival.step(rivalSteering[rival.tick] ?? []);
          return events;
        },
      ),
      nextStreak: () => ({ ...streak, rival: nextRival(streak.rival, round, setup.mazeSeed) }),
      finish(speed) {
        const stored = storeTime(context, round, speed);
        return (props) => (
          <TimeTrialResult
            {...props}
            {...stored}
            {...{ request, round, timeToBeat, speed }}
            friendScore={streak.loser && friend?.score}
          />
        );
      },
    };
  },
});
