import { type TickHooks, TickLoop } from '../../../app/round/tick-loop';
import { isOver, type Rules } from '../../../domain/core/rules';
import { ticksToMs } from '../../../domain/core/ticks';
import type { PacmanEvent } from '../../../domain/pacman/events';
import type { Contacts } from '../../../domain/pacman/level/contacts';
import type { Round } from '../../../domain/pacman/round';
import { ArcadeContacts } from '../../../engine/pacman/arcade-contacts';
import { isDecoded } from '../../../engine/pictures';
import { showScenery } from '../../../engine/scenery';
import { PlayField } from '../../../entities/pacman/play-field';
import type { Extras } from '../../../entities/pacman/round-view';
import { hitStopFor } from '../../../entities/pacman/timing';
import { GameScene } from '../../common/game-scene';
import type { SceneContext } from '../../common/mode-view';
import { loadArt } from '../../common/parts';
import { wallColourOf } from '../art';
import type { MazeRequest, RoundLook } from './maze-view';
import { sceneryArt } from './scenery';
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
    const { look } = this;
    const scenery = look.sceneryOf?.(round);
    const field = new PlayField(this, round, {
      ...look.extrasOf?.(round),
      rival,
      showsTargets,
      ground: scenery?.ground,
      wallColour: () => scenery?.name ?? wallColourOf(number, look.stageOf(round)),
      popUp: (event) => look.popUp(event, round),
    });
    if (!scenery) return field;
    this.untilShutdown(showScenery(`pacman/${scenery.name}`));
    // The round need not wait for its scenery, which the menu or the last level has usually loaded.
    const isThere = isDecoded(`pacman/${scenery.name}/backdrop`);
    if (!isThere)
      this.untilShutdown(
        this.app.loader.request({
          load: () => loadArt(sceneryArt(scenery.name)),
          onLoaded: () => {
            field.replace(round);
            this.app.frames.wake();
          },
        }),
      );
    return field;
  }

  protected musicOf(round: R): string | undefined {
    const scenery = this.look.sceneryOf?.(round);
    return scenery && `pacman/${scenery.name}`;
  }

  /** After each tick it updates the picture, the bars and the sound, and then calls `hooks.show`. */
  protected createLoop<Command>(
    rules: Rules<Command, PacmanEvent>,
    scoreboard: Scoreboard<R>,
    field: PlayField,
    hooks: TickHooks<Command, PacmanEvent>,
  ): TickLoop<Command, PacmanEvent> {
    const { app } = this;
    const { round } = scoreboard;
    this.untilShutdown(() => {
      app.sound.intensity.value = 0;
    });
    const loop = new TickLoop(rules, app.pauses, {
      command: hooks.command,
      show: (events) => {
        if (!isOver(round.status)) app.frames.wake();
        field.show(events);
        scoreboard.update(events);
        playSounds(app, round, events, this.look.dotPitch?.(round));
        app.sound.intensity.value = this.look.intensityOf?.(round) ?? 0;
        loop.freeze(hitStopFor(events));
        // The first tick reports the start, which must come before its events.
        if (!isOver(round.status)) this.report(round.status, round.score, ticksToMs(round.tick));
        hooks.show(events);
        this.report(round.status, round.score, ticksToMs(round.tick));
      },
    });
    return loop;
  }
}
