import { PUZZLES } from '../../../../app/robot-lab/campaign';
import { helpAt } from '../../../../app/robot-lab/help';
import type { CampaignPuzzle } from '../../../../domain/robot-lab/campaign-puzzle';
import type { PuzzleRun } from '../../../../domain/robot-lab/runs-v1';
import puzzles from '../../../../modes/robot-lab/puzzles.mode';
import { recorder } from '../../../common/game-scene';
import type { PlayRequest, SceneContext } from '../../../common/mode-view';
import { modeRoutes } from '../../../common/mode-view';
import { LabScene } from '../../lab-scene';
import { PuzzleReplay } from './puzzle-replay';
import { PuzzleScreen } from './puzzle-screen';
import { PuzzleSession } from './puzzle-session';

interface PuzzleRequest extends PlayRequest {
  readonly puzzle: CampaignPuzzle;
}

class PuzzleScene extends LabScene<PuzzleRequest> {
  constructor(
    context: SceneContext<PuzzleRequest>,
    private readonly request: PuzzleRequest,
  ) {
    super(context);
  }

  create(): void {
    const { puzzle, difficulty } = this.request;
    const session = new PuzzleSession(this.app, puzzle, helpAt(difficulty, puzzle.par));
    const record = recorder(puzzles, () => ({ setup: puzzle, round: session.round }));
    this.show(<PuzzleScreen session={session} hasResult={this.hasResult} onLayout={this.showLab(session, record)} />);
  }
}

class PuzzleReplayScene extends LabScene<PuzzleRequest> {
  constructor(
    context: SceneContext<PuzzleRequest>,
    private readonly run: PuzzleRun,
  ) {
    super(context);
  }

  create(): void {
    const replay = new PuzzleReplay(this.app, this.run);
    const { session, viewer } = replay;
    // "Your turn" then leads to this puzzle.
    this.app.selection.set({ level: session.puzzle.number || 1 });
    this.show(
      <PuzzleScreen session={session} viewer={viewer} hasResult={this.hasResult} onLayout={this.showLab(replay)} />,
    );
  }
}

export default modeRoutes<PuzzleRequest, PuzzleRun>({
  mode: puzzles,
  // The row of cards is the puzzle's whole state, and is saved by itself.
  requestToContinue(_app, { difficulty, run }) {
    const puzzle = PUZZLES.find(({ id }) => id === run.id);
    return puzzle && { puzzle, difficulty };
  },
  requestFor({ selection }, difficulty) {
    const { level } = selection.choice.value;
    const puzzle = PUZZLES[level - 1];
    if (!puzzle) throw new Error(`There is no puzzle ${level}`);
    return { puzzle, difficulty };
  },
  play: (context, request) => new PuzzleScene(context, request),
  replays: { mode: puzzles, watch: (context, { replay }) => new PuzzleReplayScene(context, replay.run) },
});
