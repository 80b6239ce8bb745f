import type { VNode } from 'preact';
import { isSameMaze } from '../../../app/pacman/catalogue';
import { levelOfFriend } from '../../../app/pacman/known-courses';
import { MazeChoice } from '../../../app/pacman/maze-choice';
import { Viewer } from '../../../app/round/viewer';
import { language } from '../../../app/words/translations';
import { ReplayPlayer } from '../../../domain/core/replay-player';
import { isOver } from '../../../domain/core/rules';
import { secondsToTicks, ticksToMs } from '../../../domain/core/ticks';
import type { Work } from '../../../domain/core/work';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Maze } from '../../../domain/pacman/level/maze';
import type { Steering } from '../../../domain/pacman/round';
import { type Run, steeringOf } from '../../../domain/pacman/runs';
import type { MazeRound } from '../../../modes/pacman/maze-mode';
import { Button } from '../../../ui/button';
import { formatTime } from '../../../ui/format';
import { workOneSlice } from '../../../ui/use-work';
import { GameFrame } from '../../common/game-frame';
import type { SceneContext, WatchedReplay } from '../../common/mode-view';
import { usePacmanWords } from '../words';
import { MazeScene } from './maze-scene';
import type { MazeRequest, MazeView } from './maze-view';
import { Scoreboard } from './scoreboard';

const LEAP_TICKS = secondsToTicks(5);
/** The bar below the maze moves on five times a second. */
const TICKS_BETWEEN_UPDATES = secondsToTicks(0.2);

export class ReplayScene<R extends MazeRound, Setup, Stored extends Run, Streak> extends MazeScene<R, Streak> {
  constructor(
    context: SceneContext<MazeRequest<Streak>>,
    private readonly view: MazeView<R, Setup, Stored, Streak>,
    private readonly watched: WatchedReplay<Stored>,
  ) {
    super(context, view);
  }

  create(): void {
    const { view } = this;
    const { replay } = this.watched;
    const round = view.mode.createRound(view.mode.setupOf(replay), this.createContacts());
    const player = new ReplayPlayer<Steering, PacmanEvent, unknown>(round, steeringOf(replay.run));
    const scoreboard = new Scoreboard(round);
    scoreboard.update([]);
    const field = this.createField(round, this.numberOf(view.mazeOf(replay.run)));

    let seeking: Work<void> | undefined;
    const viewer = new Viewer({
      length: replay.run.ticks,
      leap: LEAP_TICKS,
      // Dragging asks many times a frame, and only the last one counts.
      goTo: (tick) => {
        seeking = player.seek(tick);
      },
      describe: (tick) => formatTime(ticksToMs(tick), language.value, 1).slice(0, -2),
    });
    const loop = this.createLoop<void>(player, scoreboard, field, {
      command: () => undefined,
      show: () => {
        if (round.tick % TICKS_BETWEEN_UPDATES === 0 || isOver(round.status)) viewer.position.value = round.tick;
      },
    });
    this.beginRound({ music: this.musicOf(round) });
    this.everyFrame((timeMs, elapsedMs) => {
      if (seeking) {
        this.app.frames.wake();
        // The picture stays as it was until the round has arrived.
        viewer.isSeeking.value = !workOneSlice(seeking).done;
        if (viewer.isSeeking.value) return;
        seeking = undefined;
        scoreboard.update([]);
        field.replace(round);
        this.report(round.status, round.score);
      }
      if (viewer.isPlaying.value) loop.advance(viewer.paced(elapsedMs));
      field.draw(loop.blend, timeMs);
    });

    const t = usePacmanWords.now();
    this.show(
      <GameFrame
        title={t.plain('title')}
        status={view.status(scoreboard)}
        viewer={viewer}
        onward={<RaceButton onPress={() => this.race()} />}
        onField={(area) => field.layOut(area)}
        onRestart={() => viewer.seek(0)}
      />,
    );
  }

  /** 0 for a maze that has none. */
  private numberOf(maze: Maze | undefined): number {
    return this.view.numbered.findIndex((each) => maze && isSameMaze(each.maze, maze)) + 1;
  }

  /** Plays the replay's maze, on its seed, against its result. */
  private race(): void {
    const { view, context } = this;
    const { replay, result } = this.watched;
    const [maze, streak] = [view.mazeOf(replay.run), view.raceAgainst?.(replay.run, result)];
    if (!maze) return;
    const number = this.numberOf(maze);
    const level = { ...(view.numbered[number - 1] ?? levelOfFriend(this.app.saves, maze, replay.run.mazeSeed)), maze };
    const isCoop = result.players === 2;
    MazeChoice.of(this.app.selection).follow(level, number, isCoop);
    const timeMs = result.outcome === 'won' ? result.timeMs : undefined;
    const friend = { seed: result.seed, score: result.score, timeMs, speed: replay.speed };
    context.play({ level, number, isCoop, difficulty: context.difficulty, friend, streak });
  }
}

function RaceButton({ onPress }: { readonly onPress: () => void }): VNode {
  return (
    <Button isDefault onPress={onPress}>
      {usePacmanWords()('race')}
    </Button>
  );
}
