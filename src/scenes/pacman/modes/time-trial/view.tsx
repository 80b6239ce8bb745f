import { FILES } from '../../../../app/pacman/catalogue';
import type { Level } from '../../../../app/pacman/level';
import { bestTimeId } from '../../../../app/pacman/record-ids';
import { BEST_TIMES } from '../../../../app/pacman/records.slots';
import { steppedBy } from '../../../../domain/core/rules';
import { ticksToMs } from '../../../../domain/core/ticks';
import type { Steering } from '../../../../domain/pacman/round';
import { steeringOf, type TimeTrialRun } from '../../../../domain/pacman/runs';
import { type TimeTrialSetup, timeTrialSetup } from '../../../../domain/pacman/setup';
import { nextRivals, rivalAt } from '../../../../domain/pacman/time-to-beat';
import type { TimeTrial } from '../../../../domain/pacman/time-trial';
import type { WithMazeSeed } from '../../../../modes/pacman/maze-mode';
import timeTrial from '../../../../modes/pacman/time-trial.mode';
import { TimeTrialStatus } from '../../play/hud';
import { mazeRoutes } from '../../play/maze-routes';
import type { RoundContext } from '../../play/maze-view';
import { type Friend, type Race, raceVerdict } from '../../play/race-verdict';
import { usePacmanWords } from '../../words';
import { TimeTrialResult } from './result';
import { readStreak, type Streak, writeStreak } from './streak';

const DOTS_PER_POP_UP = 10;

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
  return { record, isRecord: timeMs < (record ?? Infinity) };
}

/** Times count where both cleared the maze, and dots where either was caught. */
function raceOf(round: TimeTrial, friend: Friend): Race {
  return round.status === 'won' && friend.timeMs !== undefined
    ? { unit: 'ms', own: ticksToMs(round.tick), friend: friend.timeMs }
    : { unit: 'dots', own: round.score, friend: friend.score };
}

export default mazeRoutes<TimeTrial, WithMazeSeed<TimeTrialSetup>, TimeTrialRun, Streak>({
  mode: timeTrial,
  numbered: FILES,
  stageOf: () => 0,
  status: (scoreboard) => <TimeTrialStatus scoreboard={scoreboard} />,
  mazeOf: ({ setup }) => setup.maze,
  raceAgainst: (friendRun) => ({ rivals: [], friendRun }),
  streaks: { write: writeStreak, read: readStreak },

  popUp(event, { score }) {
    if (event.type === 'dot-eaten' && score % DOTS_PER_POP_UP === 0) return String(score);
    if (event.type !== 'ghost-eaten') return undefined;
    return usePacmanWords.now().plain('gulp') + (event.points > 0 ? ' +1' : '');
  },

  begin(context) {
    const { app, request, seed, players, contacts } = context;
    const { level, difficulty, streak = { rivals: [] } } = request;
    const friend = streak.friendRun && request.friend;
    const setup = context.continued ?? {
      ...timeTrialSetup(level.maze, difficulty, seed, players),
      mazeSeed: level.mazeSeed ?? 0,
    };
    const round = timeTrial.createRound(setup, contacts);
    // The game speed can be changed at any time, and the round counts at its slowest.
    let slowest = 100;
    const speedNow = (): number => Math.min(slowest, app.preferences.settings.speed);
    const timeToBeatAt = (speed: number): number | undefined => {
      const best = rivalAt(streak.rivals, speed);
      return best && ticksToMs(best.run.ticks);
    };
    // The rival plays its own round again, in a physics world of its own.
    const raced = streak.friendRun ?? rivalAt(streak.rivals, speedNow())?.run;
    const rival = raced && timeTrial.createRound({ ...raced.setup, mazeSeed: raced.mazeSeed });
    const rivalSteering = raced ? steeringOf(raced) : [];
    return {
      setup,
      round,
      rival,
      toBeat: friend ?? (() => timeToBeatAt(speedNow())),
      rules: steppedBy(
        () => round.status,
        (wishes: Steering) => {
          const events = round.step(wishes);
          if (round.tick > 0) slowest = speedNow();
          if (rival && rival.tick < round.tick) rival.step(rivalSteering[rival.tick] ?? []);
          return events;
        },
      ),
      nextStreak: () => ({ ...streak, rivals: nextRivals(streak.rivals, round, slowest, setup.mazeSeed) }),
      finish(speed) {
        slowest = speed;
        const stored = storeTime(context, round, speed);
        const timeToBeat = timeToBeatAt(speed);
        const race = friend && raceOf(round, friend);
        const isInTime = round.status === 'won' && ticksToMs(round.tick) <= (timeToBeat ?? Infinity);
        const isTriumph = race ? raceVerdict(race).outcome === 'won' : isInTime;
        if (isTriumph && stored.isRecord && stored.record !== undefined) app.round.publish({ type: 'record-broken' });
        return (props) => (
          <TimeTrialResult {...props} {...stored} {...{ request, round, timeToBeat, speed, race, isTriumph }} />
        );
      },
    };
  },
});
