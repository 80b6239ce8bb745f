import { batch, signal, untracked } from '@preact/signals';
import type { Difficulty } from '../../domain/core/difficulty';
import type { Loader } from '../loading/loader';
import type { Part } from '../loading/part';
import type { Host } from '../ports';
import type { Pauses } from '../round/pauses';
import type { Seeds } from '../round/seeds';
import { type Unfinished, unfinishedIn } from '../round/unfinished';
import type { Saves } from '../saves/saves';
import type { Choice, GameOffer } from './choice';
import type { Selection } from './selection';

/** A screen, ready to be shown. Whoever makes a route has already given it all that it needs. */
export interface Route {
  /** What `data-scene` says. */
  readonly scene: string;
  /** The theme's folder whose tune it plays. A round plays its game's instead. */
  readonly music?: string;
  /** Shows the screen, and returns the way to end it. */
  enter(): () => void;
}

/** What becomes of the game's unfinished round. With neither field it is offered, until the new round's first move. */
export interface RoundStart {
  readonly continues?: Unfinished;
  readonly givesUp?: boolean;
  /** The round is this day's challenge, whatever level and difficulty are selected. */
  readonly daily?: string;
}

/** The screens that shared code can lead to. A game makes the routes to its others itself. */
export interface Routes {
  menu(): Route;
  goodbye(): Route;
  round(choice: Choice, start: RoundStart): Part<() => Route>;
}

export type Page = 'daily' | 'badges' | 'settings' | 'records' | 'how-to';

interface Needs {
  readonly routes: Routes;
  readonly selection: Selection;
  readonly loader: Loader;
  readonly pauses: Pauses;
  readonly seeds: Seeds;
  readonly saves: Saves;
  readonly host: Host;
}

/** Where the player is. */
export class Navigation {
  /** Undefined until the first screen is there. */
  readonly route = signal<Route | undefined>(undefined);
  /** The page that lies over the menu or the pause dialog. */
  readonly page = signal<Page | undefined>(undefined);
  /** The day that the page of daily challenges opens on, where that is not today. */
  day?: string;
  /** How many dialogs are open that Back closes. */
  readonly dialogs = signal(0);

  private leave?: () => void;
  private stopWaiting?: () => void;

  constructor(private readonly needs: Needs) {}

  open(route: Route): void {
    batch(() => {
      this.endWait();
      this.resume();
      this.route.value = route;
      if (route.scene !== 'menu') this.needs.selection.setUpFor.value = undefined;
      untracked(() => {
        this.leave?.();
        this.leave = route.enter();
      });
    });
  }

  /** The screen on show stays, and stands still, until the new one has loaded. */
  openWhenLoaded(part: Part<() => Route>, address?: string): void {
    const makeRoute = part.value;
    if (makeRoute) {
      this.open(makeRoute());
      return;
    }
    this.endWait();
    this.needs.pauses.add('loading');
    this.stopWaiting = this.needs.loader.request({
      isBlocking: true,
      address,
      load: () => part.load(),
      onLoaded: (make) => this.open(make()),
      onCancel: () => {
        this.endWait();
        if (!this.route.peek()) this.openMenu();
      },
    });
  }

  /** Starts what is selected. */
  play({ difficulty: asked, ...start }: RoundStart & { readonly difficulty?: Difficulty } = {}): void {
    const selected = this.needs.selection.choice.peek();
    const choice = { ...selected, difficulty: asked ?? selected.difficulty };
    const { game, mode, difficulty, level } = choice;
    const round = start.daily ? `daily=${start.daily}` : `mode=${mode}&difficulty=${difficulty}&level=${level}`;
    this.openWhenLoaded(
      this.needs.routes.round(choice, start),
      // A new version opens on the menu, which leads with Continue.
      start.continues ? '' : `game=${game}&${round}`,
    );
  }

  /** With `goesOn`, an unfinished round of this very challenge is continued. */
  playDaily(game: GameOffer, day: string, { goesOn = false, givesUp = false } = {}): void {
    this.needs.selection.follow({ game: game.id, mode: game.dailyMode ?? '' });
    const round = unfinishedIn(this.needs.saves, [game]);
    if (goesOn && round?.daily === day) this.continueRound(round);
    else this.play({ daily: day, givesUp });
  }

  continueRound(round: Unfinished): void {
    this.needs.selection.follow(round);
    this.play({ continues: round, difficulty: round.difficulty });
  }

  openMenu(): void {
    this.needs.seeds.fromHost = undefined;
    this.open(this.needs.routes.menu());
  }

  openPage(page: Page | undefined): void {
    this.needs.saves.refresh();
    this.page.value = page;
  }

  openDaily(day?: string): void {
    this.day = day;
    this.openPage('daily');
  }

  /** The player is back, which ends every pause that was waiting for them. */
  resume(): void {
    this.openPage(undefined);
    this.needs.pauses.remove('player', 'lost-focus', 'lost-pad');
  }

  askToQuit(): void {
    this.needs.pauses.add('quit-question');
  }

  answerQuit(isYes: boolean): void {
    const { pauses, routes, host } = this.needs;
    batch(() => {
      pauses.remove('quit-question', 'lost-focus', 'lost-pad');
      if (!isYes) return;
      pauses.remove('host');
      this.open(routes.goodbye());
      host.send({ type: 'quit' });
    });
  }

  private endWait(): void {
    this.stopWaiting?.();
    this.needs.pauses.remove('loading');
  }
}
