import type { VNode } from 'preact';
import * as v from 'valibot';
import { dailyQuest } from '../../../../app/dice-duel/daily';
import { keepQuestScore } from '../../../../app/dice-duel/forfeit';
import {
  bestScore,
  chosenHero,
  featsOf,
  keepFeats,
  openHeroes,
  scoreId,
} from '../../../../app/dice-duel/quest-progress';
import { playAll } from '../../../../domain/core/mode';
import type { Replay } from '../../../../domain/core/replay';
import { isOver } from '../../../../domain/core/rules';
import { LATEST_EDITION } from '../../../../domain/dice-duel/quest/content/editions';
import { scoreOf } from '../../../../domain/dice-duel/quest/results';
import type { QuestRun } from '../../../../domain/dice-duel/quest/runs-v1';
import type { QuestSetup } from '../../../../domain/dice-duel/quest/state';
import quest from '../../../../modes/dice-duel/quest.mode';
import { type Keeping, recorder } from '../../../common/game-scene';
import type { PlayRequest, SceneContext } from '../../../common/mode-view';
import { QuestDirector } from './quest-director';
import { QuestScene } from './quest-scene';
import { QuestResult } from './result';

/** The heroes that the player had when the run began, by which its result knows the new ones. */
const HeroesBefore = v.optional(v.array(v.string()));

function freshSetup({ app: { saves, seeds }, difficulty, daily }: SceneContext): QuestSetup {
  if (daily) return dailyQuest(daily);
  const isFirstRun = featsOf(saves).fightsWon === 0;
  return { edition: LATEST_EDITION, seed: seeds.next(), difficulty, hero: chosenHero(saves), isFirstRun };
}

export class QuestPlayScene extends QuestScene {
  constructor(
    context: SceneContext<PlayRequest>,
    private readonly continued?: Replay<QuestRun>,
  ) {
    super(context);
  }

  create(): void {
    const { app, continued, context } = this;
    const { saves } = app;
    const setup = continued ? quest.setupOf(continued) : freshSetup(context);
    const round = playAll(quest.createRound(setup), continued?.run.commands ?? []);
    const kept = v.parse(v.fallback(HeroesBefore, undefined), context.start.continues?.extra);
    const [heroesBefore, bestBefore] = [kept ?? openHeroes(saves), bestScore(saves, setup)];

    const director = new QuestDirector(round, {
      sound: this.playSound,
      // It is stored before the dice are shown, so that a reload cannot take a roll back.
      stepped: (events) => {
        this.keepRound(round.status);
        keepFeats(saves, round.state);
        for (const event of events) app.round.publish({ type: 'quest', event });
        if (!isOver(round.status)) return;
        const score = scoreOf(round.state);
        keepQuestScore(saves, scoreId(setup), score);
        if (bestBefore !== undefined && score > bestBefore) app.round.publish({ type: 'record-broken' });
      },
    });

    const keeping: Keeping = {
      extra: heroesBefore,
      stake: () =>
        round.state.fightsWon > 0
          ? { kind: 'score', score: scoreOf(round.state), quest: scoreId(setup) }
          : { kind: 'round' },
    };
    const result = (onPlayAgain: () => void): VNode => (
      <QuestResult state={round.state} {...{ heroesBefore, bestBefore, onPlayAgain }} />
    );
    this.showQuest(
      director,
      { result, heroesBefore },
      { record: recorder(quest, () => ({ setup, round })), keeping, finaleMs: 900 },
    );
  }
}
