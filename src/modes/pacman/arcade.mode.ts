import { CAMPAIGN, isSameMaze } from '../../app/pacman/catalogue';
import { courseFrom, isOffered } from '../../app/pacman/courses';
import { isStoredAlike } from '../../domain/core/codec';
import { Arcade } from '../../domain/pacman/arcade/arcade';
import { type ArcadeSetup, arcadeSetup, type Stage } from '../../domain/pacman/arcade/setup';
import { tableFor } from '../../domain/pacman/arcade/tables';
import { type ArcadeRun, arcadeRunOf, arcadeSetupOf, isTooLong, steeringOf } from '../../domain/pacman/runs';
import { ARCADE_V1 } from '../../domain/pacman/runs-v1';
import { ARCADE_V2 } from '../../domain/pacman/runs-v2';
import { bareContacts } from '../../engine/pacman/arcade-contacts';
import { type MazeMode, resultOf, standingInPack, type WithMazeSeed } from './maze-mode';

const arcade: MazeMode<WithMazeSeed<ArcadeSetup>, Arcade, ArcadeRun> = {
  game: 'pacman',
  id: 'arcade',
  versions: { 1: ARCADE_V1, 2: ARCADE_V2 },
  createRound: (setup, contacts = bareContacts()) => new Arcade(setup, contacts),
  record: ({ mazeSeed }, round) => arcadeRunOf(round, mazeSeed),
  setupOf: ({ run }) => ({ ...arcadeSetupOf(run), mazeSeed: run.mazeSeed }),
  setupToContinue({ run }) {
    const { tables, tuning, mazeSeed, seed } = run;
    const stored = arcadeSetupOf(run);
    const mazeAt = courseFrom(stored.stageAt(0).maze, mazeSeed, seed);
    const stageAt = (stage: number): Stage =>
      stage < tables.length
        ? stored.stageAt(stage)
        : { maze: mazeAt(stage), table: tableFor(tuning.firstLevel + stage) };
    return { ...stored, stageAt, mazeSeed };
  },
  commandsOf: steeringOf,
  isTooLong: (run) => isTooLong(run, run.mazes),
  *standingOf({ run, difficulty }, pack) {
    const { seed, players, mazeSeed, tables, mazes } = run;
    const stored = arcadeSetupOf(run);
    const { maze } = stored.stageAt(0);
    const isCampaign = mazeSeed === 0 && CAMPAIGN.some((each) => isSameMaze(each, maze));
    const inPack = standingInPack(pack, 'arcade', maze, run);
    if (!isCampaign && !inPack && !isOffered(maze, mazeSeed)) return { unofficial: 'other-level' };
    const mazeAt = courseFrom(maze, mazeSeed, seed);
    const { tuning } = arcadeSetup(mazeAt, difficulty, seed, players);
    const first = { ...run, tables: tables.slice(0, 1), mazes: [maze] };
    const isTuned =
      mazes.length <= tables.length &&
      isStoredAlike(arcade.versions, first, { ...first, tuning }) &&
      JSON.stringify(tables) === JSON.stringify(tables.map((_, stage) => tableFor(tuning.firstLevel + stage)));
    if (!isTuned) return { unofficial: 'other-tuning' };
    // One at a time, so that no more mazes are generated than the replay has got right.
    for (let stage = 1; stage < tables.length; stage++) {
      yield;
      const [own, right] = [stored.stageAt(stage).maze, mazeAt(stage)];
      if (own.name !== right.name || !isSameMaze(own, right)) return { unofficial: 'other-tuning' };
    }
    return { ...inPack };
  },
  judge({ run }, round) {
    const result = resultOf(round, run, { maze: round.setup.stageAt(0).maze, seed: run.seed });
    // A stage that the run does not hold has repeated the one before it.
    return result && round.stages.length !== run.tables.length ? { ...result, unofficial: 'other-tuning' } : result;
  },
};

export default arcade;
