import type { TickHooks } from '../../../app/round/tick-loop';
import { TickLoop } from '../../../app/round/tick-loop';
import type { Rules } from '../../../domain/core/rules';
import { isOver } from '../../../domain/core/rules';
import { ticksToMs } from '../../../domain/core/ticks';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Contacts } from '../../../domain/pacman/level/contacts';
import type { Round } from '../../../domain/pacman/round';
import { ArcadeContacts } from '../../../engine/pacman/arcade-contacts';
import { PlayField } from '../../../entities/pacman/play-field';
import type { Extras } from '../../../entities/pacman/round-view';
import { GULP_TICKS } from '../../../entities/pacman/timing';
import { GameScene } from '../../common/game-scene';
import type { SceneContext } from '../../common/mode-view';
import { wallColourOf } from '../art';
import type { MazeRequest, RoundLook } from './maze-view';
import type { Scoreboard } from './scoreboard';
import { playSounds } from './sounds';

/** Shows a round in its maze, whether it is played or watched. */
export abstract class MazeScene<R extends Round, Streak> extends GameScene<MazeRequest<Streak>> {
  constructor(
    context: SceneContext<MazeRequest<Streak>>,
    private readonly look: RoundLook<R>,
  ) {
    // The rules move the bodies on their own tick, so the world must not step by itself.
    super(context, { physics: { arcade: { customUpdate: true } } });
  }

  protected createContacts(): Contacts {
    return new ArcadeContacts(this.physics.world);
  }

  /** `number` is the level's, which decides the colour of its walls. */
  protected createField(round: R, number: number, { rival, showsTargets }: Extras = {}): PlayField {
    return new PlayField(this, round, {
      rival,
      showsTargets,
      wallColour: () => wallColourOf(number, this.look.stageOf(round)),
      popUp: (event) => this.look.popUp(event, round),
    });
  }

  /** After each tick it updates the picture, the bars and the sound, and then calls `hooks.show`. */
  protected createLoop<Command>(
    rules: Rules<Command, PacmanEvent>,
    scoreboard: Scoreboard,
    field: PlayField,
    hooks: TickHooks<Command, PacmanEvent>,
  ): TickLoop<Command, PacmanEvent> {
    const { app } = this;
    const { round } = scoreboard;
    const loop = new TickLoop(rules, app.pauses, {
      command: hooks.command,
      show: (events) => {
        field.show(events);
        scoreboard.update(events);
        playSounds(app, round, events);
        if (events.some(({ type }) => type === 'ghost-eaten')) loop.freeze(GULP_TICKS);
        // The first tick reports the start, which must come before its events.
        if (!isOver(round.status)) this.report(round.status, round.score, ticksToMs(round.tick));
        hooks.show(events);
        this.report(round.status, round.score, ticksToMs(round.tick));
      },
    });
    return loop;
  }
}
