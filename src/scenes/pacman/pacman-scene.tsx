import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { Match } from '../../app/match';
import { TurnMemory } from '../../app/turn-memory';
import { isDirection } from '../../domain/core/direction';
import { ticksToMs } from '../../domain/core/ticks';
import { timeTrialSetup } from '../../domain/pacman/setup';
import { nextTimeToBeat } from '../../domain/pacman/time-to-beat';
import { type Steer, TimeTrial } from '../../domain/pacman/time-trial';
import { ArcadeContacts } from '../../engine/arcade-contacts';
import type { Area } from '../../engine/stage';
import { PlayField } from '../../entities/pacman/play-field';
import { GULP_TICKS } from '../../entities/pacman/timing';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { GameFrame } from '../common/game-frame';
import { GameScene } from '../common/game-scene';
import { PacmanFooter, PacmanStatus } from './hud';
import { levelOf, openEditor, recordKey } from './mazes';
import { PacmanResult } from './result';
import { Scoreboard } from './scoreboard';
import { playSounds } from './sounds';
import { usePacmanWords } from './words';

/** What one round hands to the next. The menu hands over nothing, which clears it. */
interface Streak {
  readonly timeToBeat?: number;
}

export class PacmanScene extends GameScene {
  constructor(app: App) {
    // The rules move the bodies on their own tick, so the world must not step by itself.
    super('pacman', app, { physics: { arcade: { customUpdate: true } } });
  }

  create({ timeToBeat }: Streak): void {
    const { app } = this;
    const { difficulty } = app.choice.value;
    const level = levelOf(app.choice.value);
    if (!level?.maze) throw new Error('The chosen maze cannot be played');
    const { maze } = level;
    const round = new TimeTrial(
      timeTrialSetup(level.maze, difficulty, app.nextSeed()),
      new ArcadeContacts(this.physics.world),
    );
    const scoreboard = new Scoreboard(round, timeToBeat);
    const field = new PlayField(this, round, {
      wallColour: level.wallColour,
      gulp: () => usePacmanWords.in(app.language.value).plain('gulp'),
    });

    const match = new Match(round, app.pauses, {
      command: this.steering(round, field),
      show: (events) => {
        field.show(events);
        scoreboard.update(events);
        playSounds(app, round, events);
        if (round.status === 'playing') scoreboard.speed = Math.min(scoreboard.speed, app.settings.speed);
        if (events.some(({ type }) => type === 'ghost-eaten')) match.freeze(GULP_TICKS);
        if (events.some(({ type }) => type === 'won'))
          this.keepRecord(scoreboard, recordKey(maze, difficulty, scoreboard.speed));
        this.report(round.status, round.score, ticksToMs(round.tick));
      },
    });
    this.everyFrame((timeMs, elapsedMs) => {
      match.advance(app.paced(elapsedMs));
      field.draw(match.blend, timeMs);
    });

    const playAgain = (): void => {
      app.play({ timeToBeat: nextTimeToBeat(timeToBeat, round) } satisfies Streak);
    };
    const layOut = (area: Area): void => {
      const { isTurned } = field.plan;
      field.layOut(area);
      // The player needs a moment when the maze turns with the phone.
      if (round.status === 'playing' && field.plan.isTurned !== isTurned) app.pause('player');
    };
    this.beginRound();
    this.show(
      <PacmanScreen scoreboard={scoreboard} hasResult={this.hasResult} onField={layOut} onPlayAgain={playAgain} />,
    );
  }

  private keepRecord(scoreboard: Scoreboard, key: string): void {
    const { app } = this;
    const timeMs = ticksToMs(scoreboard.round.tick);
    scoreboard.record = app.saves.record(key);
    app.saves.updateRecord(key, (record = Infinity) => Math.min(record, timeMs));
    if (timeMs < (scoreboard.record ?? 0)) app.triumphs.value++;
  }

  /** Listens for directions as they point on the screen, and gives each tick its wish as it points in the maze. */
  private steering(round: TimeTrial, field: PlayField): () => Steer {
    const { app } = this;
    const turns = new TurnMemory();
    let hasSteered = false;
    this.untilShutdown(
      app.input.listen(({ action, control, isRepeat }) => {
        if (!isDirection(action) || control.isSpare || !app.isUnderWay.value || app.pauses.any.value) return false;
        if (!isRepeat) turns.remember(action);
        hasSteered ||= !isRepeat;
        return true;
      }),
    );
    return () => {
      // A stick that still leans from the menu must not start the clock.
      const held = hasSteered ? app.input.heldDirections() : [];
      const wish = turns.wish(held, field.plan.toScreen(round.pacman.direction));
      return wish && field.plan.toMaze(wish);
    };
  }
}

interface ScreenProps {
  readonly scoreboard: Scoreboard;
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onField: (area: Area) => void;
  readonly onPlayAgain: () => void;
}

function PacmanScreen({ scoreboard, hasResult, onField, onPlayAgain }: ScreenProps): VNode {
  const app = useApp();
  const toEditor = app.choice.value.custom?.source === 'draft' ? (): void => openEditor(app) : undefined;
  return (
    <>
      <GameFrame
        title={usePacmanWords().plain('title')}
        status={<PacmanStatus scoreboard={scoreboard} />}
        footer={<PacmanFooter scoreboard={scoreboard} />}
        tools={toEditor && <Button onPress={toEditor}>{usePacmanWords()('toEditor')}</Button>}
        on={{ run: toEditor, back: toEditor }}
        onField={onField}
        onRestart={onPlayAgain}
      />
      {hasResult.value && <PacmanResult scoreboard={scoreboard} onPlayAgain={onPlayAgain} toEditor={toEditor} />}
    </>
  );
}
