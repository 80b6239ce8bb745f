import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { isOver } from '../../../domain/core/rules';
import type { Run } from '../../../domain/pacman/runs';
import type { Area } from '../../../engine/screen-area';
import type { MazeRound } from '../../../modes/pacman/maze-mode';
import { recorder } from '../../common/game-scene';
import type { SceneContext } from '../../common/mode-view';
import { MazeScene } from './maze-scene';
import type { MazeRequest, MazeView, ResultProps } from './maze-view';
import { PlayScreen } from './play-screen';
import { Scoreboard } from './scoreboard';
import { listenToPlayers } from './steering';

export class PlayScene<R extends MazeRound, Setup, Stored extends Run, Streak> extends MazeScene<R, Streak> {
  constructor(
    context: SceneContext<MazeRequest<Streak>>,
    private readonly view: MazeView<R, Setup, Stored, Streak>,
    private readonly request: MazeRequest<Streak>,
  ) {
    super(context, view);
  }

  create(): void {
    const { app, view, request } = this;
    const { isCoop } = request;
    const seed = request.friend?.seed ?? app.seeds.next();
    const play = view.begin({ app, request, seed, players: isCoop ? 2 : 1, contacts: this.createContacts() });
    const { round } = play;
    const scoreboard = new Scoreboard(round, play.toBeat);
    const field = this.createField(round, request.number, play);
    const steering = listenToPlayers(app, round, field);
    this.untilShutdown(steering.stop);
    this.untilShutdown(() => round.status === 'playing' && play.abandon?.(this.slowestSpeed));

    const result = signal<((props: ResultProps) => ComponentChildren) | undefined>(undefined);
    const loop = this.createLoop(play.rules ?? round, scoreboard, field, {
      command: steering.wishes,
      show: (events) => {
        for (const event of events) app.round.publish({ type: 'pacman', event });
        if (isOver(round.status)) result.value ??= play.finish(this.slowestSpeed);
      },
    });
    this.beginRound({ record: recorder(view.mode, () => play), isCoop });
    this.everyFrame((timeMs, elapsedMs) => {
      loop.advance(app.preferences.paced(elapsedMs) * (play.pace?.() ?? 1));
      field.draw(loop.blend, timeMs);
    });

    const layOut = (area: Area): void => {
      const { isTurned } = field.plan;
      field.layOut(area);
      // The player needs a moment when the maze turns with the phone.
      if (round.status === 'playing' && field.plan.isTurned !== isTurned) app.round.pause('player');
    };
    this.show(
      <PlayScreen
        {...{ play, scoreboard, result }}
        status={view.status(scoreboard)}
        hasResult={this.hasResult}
        toEditor={request.toEditor}
        onField={layOut}
        onPlayAgain={() => this.context.play({ ...request, streak: play.nextStreak?.() })}
      />,
    );
  }
}
