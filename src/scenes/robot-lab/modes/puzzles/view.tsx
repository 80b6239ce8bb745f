import type { App } from '../../../../app/app';
import { PUZZLES } from '../../../../app/robot-lab/campaign';
import type { PuzzleRun } from '../../../../domain/robot-lab/runs-v1';
import puzzles from '../../../../modes/robot-lab/puzzles.mode';
import { recorder } from '../../../common/game-scene';
import { modeRoutes, type TypedRoutes } from '../../../common/mode-view';
import { sharedRequest, watchedFraming, withKeptTitle } from '../../imported/shared-request';
import { campaignFraming, campaignRequest } from './campaign-request';
import type { PuzzleRequest } from './puzzle-request';
import { PuzzleReplayScene, PuzzleScene } from './puzzle-scene';

function playAgain(app: App, request: PuzzleRequest): void {
  app.navigation.open(routes.play(app, request));
}

const routes: TypedRoutes<PuzzleRequest> = modeRoutes<PuzzleRequest, PuzzleRun>({
  mode: puzzles,
  // The row of cards is the puzzle's whole state, and is saved by itself.
  requestToContinue(app, { difficulty, run }) {
    const puzzle = PUZZLES.find(({ id }) => id === run.id);
    return puzzle
      ? campaignRequest(app, puzzle, difficulty)
      : sharedRequest(app, withKeptTitle(app, run), difficulty, { play: playAgain });
  },
  requestFor(app, difficulty) {
    const { level } = app.selection.choice.value;
    const puzzle = PUZZLES[level - 1];
    if (!puzzle) throw new Error(`There is no puzzle ${level}`);
    return campaignRequest(app, puzzle, difficulty);
  },
  play: (context, request) =>
    new PuzzleScene(context, {
      ...request,
      record: (round) => recorder(puzzles, () => ({ setup: request.puzzle, round })),
    }),
  replays: {
    mode: puzzles,
    watch(context, { replay: { run, difficulty } }) {
      const puzzle = PUZZLES.find(({ id }) => id === run.id);
      // "Your turn" then leads to this puzzle.
      context.app.selection.set({ level: puzzle?.number ?? 1 });
      const framing = puzzle
        ? campaignFraming(puzzle)
        : watchedFraming(context.app, run, difficulty, { play: playAgain });
      return new PuzzleReplayScene(context, run, framing);
    },
  },
});

export default routes;
