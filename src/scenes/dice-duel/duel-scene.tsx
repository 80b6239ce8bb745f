import { effect, untracked } from '@preact/signals';
import type { App } from '../../app/app';
import { changeLineup, lineupOf } from '../../app/dice-duel/lineup';
import { PadSeats } from '../../app/dice-duel/pad-seats';
import { addToTally } from '../../app/dice-duel/tally';
import type { Difficulty } from '../../domain/core/difficulty';
import { isDirection } from '../../domain/core/direction';
import type { Replay } from '../../domain/core/replay';
import { isOver, type RoundStatus } from '../../domain/core/rules';
import { ClassicDuel } from '../../domain/dice-duel/classic-duel';
import { type DuelCommand, type Pair, scoreOf, seededDice } from '../../domain/dice-duel/duel';
import { Game } from '../../domain/dice-duel/game';
import { Opponent } from '../../domain/dice-duel/opponent';
import { PressMatch, positionOf } from '../../domain/dice-duel/press-match';
import { DUEL_FORMAT, type DuelRun, pressSolver } from '../../domain/dice-duel/replays';
import { Arena } from '../../entities/dice-duel/arena';
import { GameScene, recorder } from '../common/game-scene';
import { namesOf, picturesOf } from './cast';
import { Director } from './director';
import { DuelScreen } from './duel-screen';
import { seriesAfter } from './result';
import type { Sitting } from './sitting';
import { watchDuel } from './watching';

/** What one game hands to its rematch. The menu hands over nothing, which clears it. */
interface Streak {
  readonly series?: Pair<number>;
}

export class DuelScene extends GameScene {
  constructor(app: App) {
    super('dice-duel', app);
  }

  create({ series = [0, 0] }: Streak): void {
    const { app } = this;
    const replay = app.showing.value?.replay as Replay<DuelRun> | undefined;
    const seed = app.nextSeed();
    const sitting = replay ? watchDuel(app, replay) : this.seat(series, seed);
    const { director, rival, watched } = sitting;
    const arena = new Arena(this, picturesOf(rival));
    this.everyFrame((timeMs, elapsedMs) => {
      if (!app.pauses.any.value) director.advance((watched?.viewer ?? app).paced(elapsedMs));
      arena.draw(director.show.value, director.timeMs, timeMs);
    });

    const run = (): DuelRun => {
      const { names } = lineupOf(app.saves);
      // Another tab may have changed the lineup since the first roll.
      const dice = director.duel.table().attack.length;
      return { seed, players: rival ? 1 : 2, names: rival ? [names[0], ''] : names, dice, commands: director.commands };
    };
    this.beginRound(watched ? undefined : recorder(DUEL_FORMAT, run));
    this.untilShutdown(
      effect(() => {
        const status = director.status.value;
        // Between two people, somebody has always won.
        this.report(status === 'lost' && !rival ? 'won' : status, scoreOf(director.told.value));
      }),
    );
    if (!rival && !watched) this.keepPadsToTheirSeats(director);
    const playAgain = (): void => {
      app.play({ series: seriesAfter(sitting) } satisfies Streak);
    };
    this.show(
      <DuelScreen
        sitting={sitting}
        hasResult={this.hasResult}
        onLayout={(spots) => arena.layOut(spots)}
        onPlayAgain={playAgain}
      />,
    );
  }

  private seat(series: Pair<number>, seed: number): Sitting {
    const { app } = this;
    const { mode, difficulty } = app.choice.value;
    const { players, taught } = lineupOf(app.saves);
    const rival = players === 1 ? difficulty : undefined;
    const isLesson = !taught.includes(mode);
    const crew = {
      sound: (name: string, pitch?: number) => app.sound(`dice-duel/${name}`, pitch),
      decided: (status: RoundStatus) => {
        if (rival) addToTally(app.saves, app.choice.value, status === 'won' ? 0 : 1);
        if (isLesson) changeLineup(app.saves, { taught: [...taught, mode] });
      },
    };
    if (mode === 'classic') {
      const director = new Director(this.classicDuel(rival, seed), { ...crew, computer: rival && (() => 'roll') });
      this.untilShutdown(
        effect(() => {
          if (director.status.value !== 'ready') return;
          const duel = this.classicDuel(rival, seed);
          untracked(() => director.replace(duel));
        }),
      );
      return { director, rival, series, isLesson };
    }

    const solver = pressSolver();
    const match = new PressMatch(seededDice(seed));
    const opponent = rival && new Opponent(rival, solver, seed);
    const computer =
      opponent &&
      ((): DuelCommand => {
        const position = positionOf(match.state);
        return position ? opponent.choose(position) : 'roll';
      });
    return {
      director: new Director(match, { ...crew, computer }),
      rival,
      series,
      isLesson,
      press: { match, solver },
    };
  }

  private classicDuel(rival: Difficulty | undefined, seed: number): ClassicDuel {
    const { names, dice } = lineupOf(this.app.saves);
    return new ClassicDuel(new Game(...namesOf(names, rival), dice, seededDice(seed)));
  }

  private keepPadsToTheirSeats(director: Director): void {
    const { input, pauses } = this.app;
    const seats = new PadSeats((pad) => input.pads.has(pad));
    this.untilShutdown(
      input.listen(({ action, control: { pad } }) => {
        const isAboutTheTurn = action === 'confirm' || isDirection(action);
        if (!pad || !isAboutTheTurn || pauses.any.value || isOver(director.status.value)) return false;
        // Until the first roll, any pad may set things up, and the last one to confirm has the first seat.
        if (director.status.value !== 'ready' && !seats.mayAct(pad, director.duel.mover)) {
          return true;
        }
        if (action === 'confirm' && director.isAsking.value) seats.take(pad, director.duel.mover);
        return false;
      }),
    );
  }
}
