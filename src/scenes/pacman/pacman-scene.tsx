import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { App } from '../../app/app';
import { Match, type Seat } from '../../app/match';
import { Viewer } from '../../app/viewer';
import { isOver, steppedBy } from '../../domain/core/rules';
import { secondsToTicks, ticksToMs } from '../../domain/core/ticks';
import type { PacmanEvent } from '../../domain/pacman/events';
import type { Round, Steering } from '../../domain/pacman/round';
import { playUpTo, type Run, steeringOf } from '../../domain/pacman/runs';
import { ArcadeContacts } from '../../engine/arcade-contacts';
import type { Area } from '../../engine/stage';
import { PlayField } from '../../entities/pacman/play-field';
import type { Extras } from '../../entities/pacman/round-view';
import { GULP_TICKS } from '../../entities/pacman/timing';
import { formatTime } from '../../ui/format';
import { GameFrame } from '../common/game-frame';
import { GameScene, recorder } from '../common/game-scene';
import { levelOf, wallColourOf } from './mazes';
import { ARCADE } from './modes/arcade';
import type { Mode, ResultProps, Streak } from './modes/mode';
import { PRACTICE } from './modes/practice';
import { TIME_TRIAL } from './modes/time-trial';
import { PlayScreen } from './play-screen';
import { Scoreboard } from './scoreboard';
import { playSounds } from './sounds';
import { listenToPlayers } from './steering';
import { usePacmanWords } from './words';

const MODES: Readonly<Record<string, Mode>> = { 'time-trial': TIME_TRIAL, arcade: ARCADE, practice: PRACTICE };

export class PacmanScene extends GameScene {
  constructor(app: App) {
    // The rules move the bodies on their own tick, so the world must not step by itself.
    super('pacman', app, { physics: { arcade: { customUpdate: true } } });
  }

  create(streak: Streak): void {
    const mode = MODES[this.app.choice.value.mode] ?? TIME_TRIAL;
    const contacts = new ArcadeContacts(this.physics.world);
    const run = this.app.showing.value?.replay.run as Run | undefined;
    if (run) this.watch(mode, contacts, run);
    else this.play(mode, contacts, streak);
  }

  private play(mode: Mode, contacts: ArcadeContacts, streak: Streak): void {
    const { app } = this;
    const level = levelOf(app.choice.value);
    if (!level?.maze) throw new Error('The chosen maze cannot be played');
    const players = app.choice.value.isCoop ? 2 : 1;
    const play = mode.begin({
      app,
      level,
      maze: level.maze,
      seed: streak.seed ?? app.nextSeed(),
      players,
      contacts,
      streak,
    });
    const { round } = play;
    const scoreboard = new Scoreboard(round, play.toBeat);
    const field = this.fieldFor(mode, scoreboard, play);
    const steering = listenToPlayers(app, round, field);
    this.untilShutdown(steering.stop);
    this.untilShutdown(() => round.status === 'playing' && play.abandon?.(this.slowestSpeed));
    const result = signal<((props: ResultProps) => ComponentChildren) | undefined>(undefined);
    const match = this.matchFor(play.rules ?? round, scoreboard, field, {
      command: steering.wishes,
      show: () => {
        if (isOver(round.status)) result.value ??= play.finish(this.slowestSpeed);
      },
    });
    this.beginRound(recorder(mode.format, play.run));
    this.everyFrame((timeMs, elapsedMs) => {
      match.advance(app.paced(elapsedMs) * (play.pace?.() ?? 1));
      field.draw(match.blend, timeMs);
    });

    const layOut = (area: Area): void => {
      const { isTurned } = field.plan;
      field.layOut(area);
      // The player needs a moment when the maze turns with the phone.
      if (round.status === 'playing' && field.plan.isTurned !== isTurned) app.pause('player');
    };
    this.show(<PlayScreen {...{ mode, play, scoreboard, result }} hasResult={this.hasResult} onField={layOut} />);
  }

  private watch(mode: Mode, contacts: ArcadeContacts, run: Run): void {
    const { app } = this;
    const scoreboard = new Scoreboard(mode.roundOf(run, contacts));
    const field = this.fieldFor(mode, scoreboard, {});
    const steering = steeringOf(run);
    let wanted: number | undefined;
    const viewer = new Viewer({
      length: run.ticks,
      leap: secondsToTicks(5),
      // Dragging asks many times a frame, and only the last one counts.
      goTo: (tick) => {
        wanted = tick;
      },
      describe: (tick) => formatTime(ticksToMs(tick), app.language.value, 1).slice(0, -2),
    });
    const rules = steppedBy(
      () => scoreboard.round.status,
      (wishes: Steering) => scoreboard.round.step(wishes),
    );
    const match = this.matchFor(rules, scoreboard, field, {
      command: () => steering(scoreboard.round),
      show: () => {
        if (scoreboard.round.tick % secondsToTicks(0.2) === 0 || isOver(rules.status))
          viewer.position.value = scoreboard.round.tick;
      },
    });
    this.beginRound();
    this.everyFrame((timeMs, elapsedMs) => {
      if (wanted !== undefined) {
        const round = playUpTo(
          wanted < scoreboard.round.tick ? mode.roundOf(run, contacts) : scoreboard.round,
          run,
          wanted,
        );
        wanted = undefined;
        scoreboard.round = round;
        scoreboard.update([]);
        field.replace(round);
        this.report(round.status, round.score);
      }
      if (viewer.isPlaying.value) match.advance(viewer.paced(elapsedMs));
      field.draw(match.blend, timeMs);
    });
    this.show(
      <GameFrame
        title={usePacmanWords.in(app.language.value).plain('title')}
        status={mode.status(scoreboard)}
        viewer={viewer}
        onward={mode.onward(run)}
        onField={(area) => field.layOut(area)}
        onRestart={() => viewer.seek(0)}
      />,
    );
  }

  private fieldFor(mode: Mode, scoreboard: Scoreboard, { rival, showsTargets }: Extras): PlayField {
    const { app } = this;
    return new PlayField(this, scoreboard.round, {
      rival,
      showsTargets,
      wallColour: () => wallColourOf(app.choice.value, mode.stageOf(scoreboard.round)),
      popUp: (event) => mode.popUp(event, scoreboard.round, app),
    });
  }

  /** Everything that follows a tick alike, whether it is played or watched. */
  private matchFor(
    rules: Pick<Round, 'status' | 'step'>,
    scoreboard: Scoreboard,
    field: PlayField,
    seat: Seat<Steering, PacmanEvent>,
  ): Match<Steering, PacmanEvent> {
    const match = new Match(rules, this.app.pauses, {
      command: seat.command,
      show: (events) => {
        const { round } = scoreboard;
        field.show(events);
        scoreboard.update(events);
        playSounds(this.app, round, events);
        if (events.some(({ type }) => type === 'ghost-eaten')) match.freeze(GULP_TICKS);
        seat.show(events);
        this.report(round.status, round.score, ticksToMs(round.tick));
      },
    });
    return match;
  }
}
