import { effect, signal } from '@preact/signals';
import { openOnFocusMoves } from '../../../../app/round/choice-guard';
import { scoreOf } from '../../../../domain/dice-duel/quest/results';
import { GameScene, type RoundOptions } from '../../../common/game-scene';
import type { PlayRequest } from '../../../common/mode-view';
import type { QuestDirector, QuestHooks } from './quest-director';
import { QuestScreen, type ScreenProps } from './quest-screen';
import type { QuestSession } from './session';

/** Shows a run, whether it is played or watched. */
export abstract class QuestScene extends GameScene<PlayRequest> {
  protected readonly playSound: QuestHooks['sound'] = (name, pitch) => this.app.sound.play(`dice-duel/${name}`, pitch);

  protected showQuest(
    director: QuestDirector,
    shown: Pick<ScreenProps, 'result'> & Pick<QuestSession, 'viewer' | 'heroesBefore'>,
    options?: RoundOptions,
  ): void {
    const { app, context } = this;
    this.advanceUnlessPaused((elapsedMs) => director.advance((shown.viewer ?? app.preferences).paced(elapsedMs)));
    this.beginRound(options);
    this.untilShutdown(openOnFocusMoves(app.input, director.guard));
    this.untilShutdown(
      effect(() => {
        const [status, { state }] = [director.status.value, director.table.value];
        app.round.isBetweenLevels.value = state.phase !== 'fight';
        // Between its first move and its end, the host hears of the score after each fight.
        if (state.phase !== 'fight' || app.round.status.peek() !== status)
          this.report(status, state.phase === 'fight' && state.fightsWon === 0 ? 0 : scoreOf(state));
      }),
    );
    this.untilShutdown(
      director.isSettled.subscribe((isSettled) => {
        app.round.isRevealing.value = !isSettled;
      }),
    );
    this.show(
      <QuestScreen
        session={{ director, explained: signal(undefined), viewer: shown.viewer, heroesBefore: shown.heroesBefore }}
        result={shown.result}
        hasResult={this.hasResult}
        onRestart={() => context.play({ difficulty: context.difficulty, daily: context.daily })}
      />,
    );
  }
}
