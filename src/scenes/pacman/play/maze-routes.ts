import { ARCADE_LEVELS, FILES } from '../../../app/pacman/catalogue';
import { playableLevel } from '../../../app/pacman/courses';
import { forfeitScore } from '../../../app/pacman/forfeit';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import type { Run } from '../../../domain/pacman/runs';
import type { MazeRound } from '../../../modes/pacman/maze-mode';
import { modeRoutes, type TypedRoutes } from '../../common/mode-view';
import type { MazeRequest, MazeView } from './maze-view';
import { PlayScene } from './play-scene';
import { ReplayScene } from './replay-scene';
import { readRequest } from './stored-request';

export function mazeRoutes<R extends MazeRound, Setup, Stored extends Run, Streak>(
  view: MazeView<R, Setup, Stored, Streak>,
): TypedRoutes<MazeRequest<Streak>> {
  return modeRoutes<MazeRequest<Streak>, Stored>({
    mode: view.mode,
    forfeit: forfeitScore,
    requestToContinue({ selection }, replay, extra) {
      const request = readRequest(view, replay, view.mazeOf(replay.run), extra);
      if (request) MazeChoice.of(selection).follow(request.level, request.number, request.isCoop);
      return request;
    },
    requestFor({ selection }, difficulty) {
      const choice = MazeChoice.of(selection);
      // Another mode has handed over one of its mazes, which has no number here.
      const isHandedOver = selection.choice.value.mode !== view.mode.id;
      const chosen = choice.levelAmong(
        !isHandedOver ? view.numbered : selection.choice.value.mode === 'time-trial' ? FILES : ARCADE_LEVELS,
      );
      const level = chosen && playableLevel(chosen);
      if (!level) throw new Error('The chosen maze cannot be played');
      return {
        level,
        number: isHandedOver ? 0 : choice.number,
        difficulty,
        isCoop: choice.isCoop.value,
      };
    },
    requestForDay(day) {
      const { level: number = 0, difficulty = 'normal' } = view.challengeOn?.(day) ?? {};
      const numbered = view.numbered[number - 1];
      const level = numbered && playableLevel(numbered);
      if (!level) throw new Error('The mode has no maze for the day');
      return { level, number, difficulty, isCoop: false };
    },
    play: (context, request, continued) => new PlayScene(context, view, request, continued),
    replays: { mode: view.mode, watch: (context, watched) => new ReplayScene(context, view, watched) },
  });
}
