import { signal } from '@preact/signals';
import * as v from 'valibot';
import { courseFrom } from '../../../app/pacman/catalogue';
import { enterScore, highScores, type Ranking } from '../../../app/pacman/high-scores';
import { arcadeFormat } from '../../../app/pacman/replays';
import { Arcade } from '../../../domain/pacman/arcade/arcade';
import { type ArcadeSetup, arcadeSetup } from '../../../domain/pacman/arcade/setup';
import { type ArcadeRun, arcadeRunOf, setupOf } from '../../../domain/pacman/runs';
import { bareContacts } from '../../../engine/arcade-contacts';
import { tableKey } from '../mazes';
import { ArcadeResult, NAME_KEY } from './arcade-result';
import { ArcadeStatus } from './arcade-status';
import type { Mode, Outset } from './mode';
import { RaceButton } from './race-button';

export function setupFor({ app, level, maze, seed, players }: Outset): ArcadeSetup {
  return arcadeSetup(courseFrom(maze, level.mazeSeed ?? 0, seed), app.choice.value.difficulty, seed, players);
}

export const ARCADE: Mode<Arcade, ArcadeRun> = {
  format: arcadeFormat(bareContacts),
  roundOf: (run, contacts) => new Arcade(setupOf(run), contacts),
  stageOf: ({ stages }) => stages.length - 1,
  status: (scoreboard) => <ArcadeStatus scoreboard={scoreboard} />,
  onward: (run) => <RaceButton maze={run.mazes[0]} run={run} />,
  popUp: (event) => ('points' in event ? String(event.points) : undefined),

  begin(outset) {
    const { app, level, contacts, streak } = outset;
    const { friendScore } = streak;
    const choice = app.choice.value;
    const round = new Arcade(setupFor(outset), contacts);
    const best = highScores(app.saves, tableKey(level, choice, app.settings.speed))[0]?.score;
    const enter = (speed: number): Ranking =>
      enterScore(app.saves, tableKey(level, choice, speed), {
        name: app.saves.note(NAME_KEY, v.string()) ?? '',
        score: round.score,
        level: round.level,
      });
    return {
      round,
      toBeat: friendScore ?? best,
      streak: () => streak,
      run: () => arcadeRunOf(round, level.mazeSeed ?? 0),
      // Arcade has no last maze, so stopping is as good an end as losing.
      abandon: enter,
      finish(speed) {
        const ranked = signal(enter(speed));
        const isBest = ranked.value.place === 1 && best !== undefined;
        if (isBest) app.triumphs.value++;
        return (props) => <ArcadeResult {...props} {...{ round, ranked, friendScore, isBest }} />;
      },
    };
  },
};
