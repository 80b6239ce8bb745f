import { helpAt } from '../../../../app/robot-lab/help';
import type { PuzzleRun } from '../../../../domain/robot-lab/runs-v1';
import type { SceneContext } from '../../../common/mode-view';
import { LabScene } from '../../lab-scene';
import { PuzzleReplay } from './puzzle-replay';
import type { PuzzleFraming, RecordedRequest } from './puzzle-request';
import { PuzzleScreen } from './puzzle-screen';
import { PuzzleSession } from './puzzle-session';

/** Plays any puzzle. `Request` is what the mode that it runs in is asked with. */
export class PuzzleScene<Request> extends LabScene<Request> {
  constructor(
    context: SceneContext<Request>,
    private readonly request: RecordedRequest,
  ) {
    super(context);
  }

  create(): void {
    const { puzzle, difficulty, framing, store, record, canContinue, level } = this.request;
    const session = new PuzzleSession(this.app, puzzle, helpAt(difficulty, puzzle.par), {
      store,
      lesson: framing.lesson,
    });
    const { round } = session;
    const onLayout = this.showLab(session, {
      record: record(round),
      canContinue,
      level,
      room: framing.room,
    });
    this.show(<PuzzleScreen {...{ session, framing, onLayout }} hasResult={this.hasResult} />);
  }
}

/** Shows a solution of any puzzle. */
export class PuzzleReplayScene<Request> extends LabScene<Request> {
  constructor(
    context: SceneContext<Request>,
    private readonly run: PuzzleRun,
    private readonly framing: PuzzleFraming,
  ) {
    super(context);
  }

  create(): void {
    const replay = new PuzzleReplay(this.app, this.run);
    const { session, viewer } = replay;
    const onLayout = this.showLab(replay, { room: this.framing.room });
    this.show(<PuzzleScreen {...{ session, viewer, onLayout }} framing={this.framing} hasResult={this.hasResult} />);
  }
}
