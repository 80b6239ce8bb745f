import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { dailySeed } from '../../../app/daily/days';
import { rememberCourse } from '../../../app/pacman/known-courses';
import { setupToContinue } from '../../../domain/core/mode';
import type { Replay } from '../../../domain/core/replay';
import { isOver, stepThrough } from '../../../domain/core/rules';
import { secondsToTicks } from '../../../domain/core/ticks';
import { type Run, steeringOf } from '../../../domain/pacman/runs';
import type { Area } from '../../../engine/screen-area';
import type { MazeRound } from '../../../modes/pacman/maze-mode';
import { workInSlices, workOneSlice } from '../../../ui/use-work';
import { type Keeping, recorder } from '../../common/game-scene';
import type { SceneContext } from '../../common/mode-view';
import { MazeScene } from './maze-scene';
import type { MazeRequest, MazeView, Play, ResultProps } from './maze-view';
import { PlayScreen } from './play-screen';
import { Scoreboard } from './scoreboard';
import { listenToPlayers } from './steering';
import { writeRequest } from './stored-request';

/** A page that is closed stores its round first, so this only bounds what a crash can cost. */
const TICKS_BETWEEN_SAVES = secondsToTicks(3);

export class PlayScene<R extends MazeRound, Setup, Stored extends Run, Streak> extends MazeScene<R, Streak> {
  constructor(
    context: SceneContext<MazeRequest<Streak>>,
    private readonly view: MazeView<R, Setup, Stored, Streak>,
    private readonly request: MazeRequest<Streak>,
    private readonly continued?: Replay<Stored>,
  ) {
    super(context, view);
  }

  create(): void {
    const { app, view, request, continued } = this;
    const seed = request.daily ? dailySeed(request.daily) : (request.friend?.seed ?? app.seeds.next());
    const play = view.begin({
      app,
      request,
      seed,
      players: request.isCoop ? 2 : 1,
      contacts: this.createContacts(),
      continued: continued && setupToContinue(view.mode, continued),
    });
    const catchUp = stepThrough(play.rules ?? play.round, continued ? steeringOf(continued.run) : []);
    if (workOneSlice(catchUp).done) this.begin(play);
    else
      this.untilShutdown(
        app.loader.request({
          isBlocking: true,
          load: () => new Promise<void>((resolve) => this.untilShutdown(workInSlices(catchUp, resolve))),
          onLoaded: () => this.begin(play),
          onCancel: () => app.navigation.openMenu(),
        }),
      );
  }

  private begin(play: Play<R, Setup, Streak>): void {
    const { app, view, request, continued } = this;
    const { isCoop } = request;
    const { round, rules = round } = play;
    const scoreboard = new Scoreboard(round, play.toBeat);
    scoreboard.update([]);
    const field = this.createField(round, request.number, play);
    const steering = listenToPlayers(app, round, field);
    this.untilShutdown(steering.stop);

    const result = signal<((props: ResultProps) => ComponentChildren) | undefined>(undefined);
    const loop = this.createLoop(rules, scoreboard, field, {
      command: steering.wishes,
      show: (events) => {
        for (const event of events) app.round.publish({ type: 'pacman', event });
        app.round.isBetweenLevels.value = round.isInBreak;
        const isDue =
          events.some(({ type }) => type === 'started' || type === 'caught' || type === 'hurt') ||
          round.tick % TICKS_BETWEEN_SAVES === 0;
        if (isDue || isOver(round.status)) this.keepRound(round.status);
        if (events[0]?.type === 'started' && !view.mode.isPractice) rememberCourse(app.saves, request.level);
        if (isOver(round.status)) result.value ??= play.finish(this.slowestSpeed);
      },
    });
    const keeping: Keeping = {
      level: request.number,
      extra: writeRequest(view, request),
      stake: () => play.stake?.(this.slowestSpeed) ?? { kind: 'round' },
    };
    // A test of the editor's draft must not push a real round aside.
    this.beginRound({
      record: recorder(view.mode, () => play),
      keeping: request.toEditor ? undefined : keeping,
      level: request.number,
      music: this.musicOf(round),
      finaleMs: play.finaleMs,
      isCoop,
    });

    this.everyFrame((timeMs, elapsedMs) => {
      // A continued round stands still until the player steers, as a new one does.
      if (!continued || steering.hasBegun()) loop.advance(app.preferences.paced(elapsedMs) * (play.pace?.() ?? 1));
      field.draw(loop.blend, timeMs);
    });

    const layOut = (area: Area): void => {
      const { isTurned } = field.plan;
      field.layOut(area);
      // The player needs a moment when the maze turns with the phone.
      if (app.round.status.peek() === 'playing' && field.plan.isTurned !== isTurned) app.round.pause('player');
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
