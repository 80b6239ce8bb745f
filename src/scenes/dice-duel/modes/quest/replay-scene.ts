import { Viewer } from '../../../../app/round/viewer';
import { playAll } from '../../../../domain/core/mode';
import type { Replay } from '../../../../domain/core/replay';
import type { QuestRun } from '../../../../domain/dice-duel/quest/runs-v1';
import quest from '../../../../modes/dice-duel/quest.mode';
import type { PlayRequest, SceneContext } from '../../../common/mode-view';
import { QuestDirector } from './quest-director';
import { QuestScene } from './quest-scene';

/** Its positions count commands. */
export class QuestReplayScene extends QuestScene {
  constructor(
    context: SceneContext<PlayRequest>,
    private readonly replay: Replay<QuestRun>,
  ) {
    super(context);
  }

  create(): void {
    const { commands } = this.replay.run;
    const round = quest.createRound(quest.setupOf(this.replay));
    const start = round.snapshot();
    const director = new QuestDirector(round, { script: () => commands[round.given.length], sound: this.playSound });
    const viewer = new Viewer({
      length: commands.length,
      leap: 3,
      goTo(position) {
        round.restore(start);
        playAll(round, commands.slice(0, position));
        director.jump();
      },
    });
    director.told.subscribe(({ number }) => {
      viewer.position.value = number;
    });
    this.showQuest(director, { viewer });
  }
}
