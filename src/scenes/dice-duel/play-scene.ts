import { computed, effect, signal, untracked } from '@preact/signals';
import { changeLineup, givenNames, lineupOf } from '../../app/dice-duel/lineup';
import { PadSeats } from '../../app/dice-duel/pad-seats';
import { addToTally } from '../../app/dice-duel/tally-parts';
import { isDirection } from '../../domain/core/direction';
import { setupToContinue } from '../../domain/core/mode';
import type { Replay } from '../../domain/core/replay';
import { isOver } from '../../domain/core/rules';
import type { Duel } from '../../domain/dice-duel/duel';
import type { DuelSetup } from '../../domain/dice-duel/duel-round';
import { namesOf } from '../../domain/dice-duel/names';
import { OPPONENTS } from '../../domain/dice-duel/opponents';
import type { DuelRun } from '../../domain/dice-duel/runs-v1';
import { seatDuel } from '../../modes/dice-duel/duel-mode';
import { type Keeping, recorder } from '../common/game-scene';
import type { SceneContext } from '../common/mode-view';
import { Director } from './director';
import { DuelScene } from './duel-scene';
import type { DuelRequest, DuelView } from './duel-view';

export class PlayScene<Setup extends DuelSetup, D extends Duel, Run extends DuelRun> extends DuelScene {
  constructor(
    context: SceneContext<DuelRequest>,
    private readonly view: DuelView<Setup, D, Run>,
    private readonly request: DuelRequest,
    private readonly continued?: Replay<Run>,
  ) {
    super(context);
  }

  create(): void {
    const { app, view, continued } = this;
    const { mode } = view;
    const { difficulty, series } = this.request;
    const { players, taught } = lineupOf(app.saves);
    const [seed, tally, isLesson] = [app.seeds.next(), view.tallyAt(difficulty), !taught.includes(mode.id)];
    const opponent = (continued?.run.players ?? players) === 1 ? OPPONENTS[difficulty] : undefined;
    const setupNow = (): Setup => {
      return view.setupFrom({ seed, opponent, names: givenNames(app), dice: lineupOf(app.saves).dice });
    };
    const setup = signal(continued ? setupToContinue(mode, continued) : setupNow());
    const { round, computer } = seatDuel(mode, setup.value, continued?.run.commands);
    const director: Director<D> = new Director(round, {
      computer: computer && (() => computer(director.duel)),
      sound: this.playSound,
      // It is stored before the dice are shown, so that a reload cannot take a roll back.
      stepped: (event) => {
        this.keepRound(director.duel.status);
        app.round.publish({ type: 'dice-duel', event });
      },
      decided(status) {
        if (opponent) addToTally(app.saves, tally, status === 'won' ? 0 : 1);
        if (isLesson) changeLineup(app.saves, (stored) => ({ taught: [...stored.taught, mode.id] }));
      },
    });
    if (continued) director.jump(round.given);
    // Until the first roll, names and dice can still change.
    this.untilShutdown(
      effect(() => {
        if (director.status.value !== 'ready') return;
        const next = setupNow();
        setup.value = next;
        untracked(() => director.replace(mode.createRound(next)));
      }),
    );

    const names = computed(() => namesOf(setup.value.names, opponent));
    const record = recorder(mode, () => ({ setup: setup.peek(), round: director.round }));
    const keeping: Keeping = { extra: series, stake: () => (opponent ? { kind: 'loss', tally } : { kind: 'round' }) };
    this.showDuel({ director, opponent, names, tally, series, isLesson }, view, { record, keeping });
    if (!opponent) this.keepPadsToTheirSeats(director);
  }

  private keepPadsToTheirSeats(director: Director): void {
    const { input, pauses } = this.app;
    const seats = new PadSeats((pad) => input.pads.has(pad));
    this.untilShutdown(
      input.listen(({ action, control: { pad } }) => {
        const isAboutTheTurn = action === 'confirm' || isDirection(action);
        if (!pad || !isAboutTheTurn || pauses.any.value || isOver(director.status.value)) return false;
        // Until the first roll, any pad may set things up, and the last one to confirm has the first seat.
        if (director.status.value !== 'ready' && !seats.mayAct(pad, director.duel.mover)) return true;
        if (action === 'confirm' && director.isAsking.value) seats.take(pad, director.duel.mover);
        return false;
      }),
    );
  }
}
