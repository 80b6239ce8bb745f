import { isOffered } from '../../app/pacman/courses';
import { isStoredAlike } from '../../domain/core/codec';
import { atOnce } from '../../domain/core/work';
import { isTooLong, runOf, steeringOf, type TimeTrialRun } from '../../domain/pacman/runs';
import { TIME_TRIAL_V1 } from '../../domain/pacman/runs-v1';
import { TIME_TRIAL_V2 } from '../../domain/pacman/runs-v2';
import { type TimeTrialSetup, timeTrialSetup } from '../../domain/pacman/setup';
import { TimeTrial } from '../../domain/pacman/time-trial';
import { bareContacts } from '../../engine/pacman/arcade-contacts';
import { type MazeMode, resultOf, standingInPack, type WithMazeSeed } from './maze-mode';

const timeTrial: MazeMode<WithMazeSeed<TimeTrialSetup>, TimeTrial, TimeTrialRun> = {
  game: 'pacman',
  id: 'time-trial',
  versions: { 1: TIME_TRIAL_V1, 2: TIME_TRIAL_V2 },
  createRound: (setup, contacts = bareContacts()) => new TimeTrial(setup, contacts),
  record: ({ mazeSeed, ...setup }, round) => ({ setup, ...runOf(round, mazeSeed) }),
  setupOf: ({ run }) => ({ ...run.setup, mazeSeed: run.mazeSeed }),
  commandsOf: steeringOf,
  isTooLong: (run) => isTooLong(run, [run.setup.maze]),
  standingOf({ run, difficulty }, pack) {
    const { maze, seed, players } = run.setup;
    const inPack = standingInPack(pack, 'time-trial', maze, run);
    if (!inPack && !isOffered(maze, run.mazeSeed)) return atOnce({ unofficial: 'other-level' });
    const offered = { ...run, setup: timeTrialSetup(maze, difficulty, seed, players) };
    return atOnce(isStoredAlike(timeTrial.versions, run, offered) ? { ...inPack } : { unofficial: 'other-tuning' });
  },
  judge: ({ run }, round) => resultOf(round, run, run.setup),
};

export default timeTrial;
