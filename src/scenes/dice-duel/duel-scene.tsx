import { effect } from '@preact/signals';
import { openOnFocusMoves } from '../../app/round/choice-guard';
import { type Duel, scoreOf } from '../../domain/dice-duel/duel';
import { type Fade, showScenery } from '../../engine/scenery';
import { Arena } from '../../entities/dice-duel/arena';
import { GameScene, type RoundOptions } from '../common/game-scene';
import { BACKDROPS, picturesOf } from './art';
import type { DirectorHooks } from './director';
import { DuelScreen } from './duel-screen';
import type { DuelPanels, DuelRequest } from './duel-view';
import { type DuelSession, seriesAfter } from './session';

/** The dice and the words lie on the scenery with no plate of their own. */
const SCENERY_FADE: Fade = [
  [0, 0.2],
  [0.3, 0.45],
  [0.58, 0.45],
  [0.76, 0.2],
];

/** Shows a duel, whether it is played or watched. */
export abstract class DuelScene extends GameScene<DuelRequest> {
  protected readonly playSound: DirectorHooks['sound'] = (name, pitch) =>
    this.app.sound.play(`dice-duel/${name}`, pitch);

  protected showDuel<D extends Duel>(session: DuelSession<D>, panels: DuelPanels<D>, options?: RoundOptions): void {
    const { app, context } = this;
    const { director, opponent, viewer } = session;
    const arena = new Arena(this, picturesOf(opponent));
    this.advanceUnlessPaused((elapsedMs) => director.advance((viewer ?? app.preferences).paced(elapsedMs)));
    this.everyFrame((timeMs) => arena.draw(director.show.value, director.timeMs, timeMs, director.turn));

    this.beginRound(options);
    this.untilShutdown(showScenery(BACKDROPS[opponent ? context.difficulty : 'easy'], SCENERY_FADE));
    this.untilShutdown(openOnFocusMoves(app.input, director.guard));
    this.untilShutdown(
      effect(() => {
        const status = director.status.value;
        app.round.isRevealing.value = !director.isSettled.value;
        app.round.isBetweenLevels.value = director.isBetweenBouts.value;
        // Between two people, somebody has always won.
        this.report(status === 'lost' && !opponent ? 'won' : status, scoreOf(director.told.value));
      }),
    );
    this.show(
      <DuelScreen
        session={session}
        panels={panels}
        hasResult={this.hasResult}
        onLayout={(spots) => arena.layOut(spots)}
        onPlayAgain={() => context.play({ difficulty: context.difficulty, series: seriesAfter(session) })}
      />,
    );
  }
}
