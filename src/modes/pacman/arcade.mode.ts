import { CAMPAIGN, isSameMaze } from '../../app/pacman/catalogue';
import { courseFrom, isOffered } from '../../app/pacman/courses';
import { isStoredAlike } from '../../domain/core/codec';
import { Arcade } from '../../domain/pacman/arcade/arcade';
import type { Stage } from '../../domain/pacman/arcade/setup';
import { type ArcadeSetup, arcadeSetup } from '../../domain/pacman/arcade/setup';
import { tableFor } from '../../domain/pacman/arcade/tables';
import { type ArcadeRun, arcadeRunOf, arcadeSetupOf, isTooLong, stagesOf, steeringOf } from '../../domain/pacman/runs';
import { ARCADE_V1 } from '../../domain/pacman/runs-v1';
import { ARCADE_V2 } from '../../domain/pacman/runs-v2';
import { bareContacts } from '../../engine/pacman/arcade-contacts';
import { type MazeMode, resultOf, type WithMazeSeed } from './maze-mode';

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
  judge({ run, difficulty }, round) {
    const { seed, players, mazeSeed } = run;
    const { maze } = round.setup.stageAt(0);
    return resultOf(round, run, { maze, seed }, () => {
      const isCampaign = mazeSeed === 0 && CAMPAIGN.some((each) => isSameMaze(each, maze));
      if (!isCampaign && !isOffered(maze, mazeSeed)) return 'other-level';
      const { tuning, stageAt } = arcadeSetup(courseFrom(maze, mazeSeed, seed), difficulty, seed, players);
      const offered = { ...run, tuning, ...stagesOf(round.stages.map((_, stage) => stageAt(stage))) };
      return isStoredAlike(arcade.versions, run, offered) ? undefined : 'other-tuning';
    });
  },
};

export default arcade;
