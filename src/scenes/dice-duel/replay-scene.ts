import { signal } from '@preact/signals';
import { Viewer } from '../../app/round/viewer';
import type { Replay } from '../../domain/core/replay';
import type { Duel, DuelCommand } from '../../domain/dice-duel/duel';
import type { DuelSetup } from '../../domain/dice-duel/duel-round';
import { namesOf } from '../../domain/dice-duel/names';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';
import type { SceneContext } from '../common/mode-view';
import { Director } from './director';
import { DuelScene } from './duel-scene';
import type { DuelRequest, DuelView } from './duel-view';

/** The replay gives every command. Its positions count exchanges. */
export class ReplayScene<Setup extends DuelSetup, D extends Duel, Run extends DuelRun> extends DuelScene {
  constructor(
    context: SceneContext<DuelRequest>,
    private readonly view: DuelView<Setup, D, Run>,
    private readonly replay: Replay<Run>,
  ) {
    super(context);
  }

  create(): void {
    const { view, replay } = this;
    const { commands } = replay.run;
    const setup = view.mode.setupOf(replay);
    const { opponent } = setup;
    const round = view.mode.createRound(setup);
    const next = (): DuelCommand => commands[round.given.length] ?? 'roll';
    const director = new Director(round, { script: next, computer: opponent && next, sound: this.playSound });

    const viewer = new Viewer({
      length: commands.length,
      leap: 2,
      goTo: (position) => director.jump(commands.slice(0, position)),
    });
    director.told.subscribe((told) => {
      viewer.position.value = told.length;
    });
    viewer.seek(0);

    const [names, tally] = [signal(namesOf(setup.names, opponent)), view.tallyAt(replay.difficulty)];
    this.showDuel({ director, opponent, names, tally, series: [0, 0], isLesson: false, viewer }, view);
  }
}
