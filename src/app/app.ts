import { batch, computed, type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Replay, Result } from '../domain/core/replay';
import { isOver, type RoundStatus } from '../domain/core/rules';
import { Bindings } from './bindings';
import { type Choice, firstChoice, type GameOffer } from './choice';
import { Input, type Press } from './input';
import type { Notices } from './notices';
import { Pauses } from './pauses';
import type { Ports } from './ports';
import type { AllSettings, Preferences } from './preferences';
import type { Saves } from './saves';

export interface Start {
  readonly choice: Choice;
  readonly seed?: number;
}

export interface Route {
  readonly scene: string;
  /** What the scene is handed, such as the time to beat. */
  readonly data: object;
  readonly showing?: Showing;
}

export type Page = 'settings' | 'records' | 'how-to';

/** A file, a pasted text or a link that the player has brought. */
export interface Parcel {
  readonly bytes: Uint8Array;
  readonly file?: string;
  /** It came in the page's address, and is meant to be played at once. */
  readonly isLink?: boolean;
  readonly outcome?: Showing['outcome'];
}

/** How the round on show stands. */
export interface Standing {
  readonly status: RoundStatus;
  readonly score: number;
  /** The round's time when its status or score last changed. */
  readonly timeMs: number;
  /** Its code, once it is over. */
  readonly replay?: string;
}

/** A replay to watch. */
export interface Showing {
  readonly code: string;
  readonly replay: Replay;
  readonly result: Result;
  /** For a player's own round: its result screen, to go back to. */
  readonly outcome?: VNode;
}

/** What all scenes share: where the player is, what is picked, and whether play stands still. */
export class App {
  readonly pauses = new Pauses();
  readonly input = new Input(() => this.pauses.has('ad'));
  /** The scene to show. Setting it starts that scene afresh, even the one on show. */
  readonly route = signal<Route>({ scene: 'menu', data: {} });
  readonly choice: Signal<Choice>;
  /** The page that lies over the menu or the pause dialog. */
  readonly page = signal<Page | undefined>(undefined);
  /** Waits to be opened. */
  readonly parcel = signal<Parcel | undefined>(undefined);
  readonly language = computed(() => this.settings.language);
  readonly muted = computed(() => this.settings.muted);
  /** Kept by the game on show, and undefined elsewhere. */
  readonly standing = signal<Standing | undefined>(undefined);
  readonly round = computed(() => this.standing.value?.status);
  readonly isUnderWay = computed(() => this.round.value !== undefined && !isOver(this.round.value));
  readonly status = computed(() => (this.isUnderWay.value && this.pauses.any.value ? 'paused' : this.round.value));
  /** Set while the round on show is a replay, of which hosts and portals hear nothing. */
  readonly showing = computed(() => this.route.value.showing);
  /** Counts the rare moments that deserve a cheer, such as a broken record. */
  readonly triumphs = signal(0);
  /** It overrides the player's own setting. */
  readonly isMutedByPortal = signal(false);
  readonly isSilent = computed(() => this.muted.value || this.isMutedByPortal.value || this.pauses.has('ad'));
  /** The seed that the host asked for. It holds until the player goes back to the menu. */
  hostSeed?: number;
  private readonly seed?: number;

  constructor(
    start: Start,
    readonly saves: Saves,
    readonly preferences: Preferences,
    readonly notices: Notices,
    private readonly ports: Ports,
  ) {
    this.choice = signal(start.choice);
    computed(() => this.settings.bindings).subscribe((rebound) => {
      this.input.bindings.value = new Bindings(rebound);
    });
    this.seed = start.seed;
    this.input.listen((press) => this.onPressAnywhere(press));
  }

  get settings(): AllSettings {
    return this.preferences.all.value;
  }

  sound(name: string, pitch?: number): void {
    this.ports.speaker.play(name, pitch);
    if (this.preferences.all.peek().rumble) this.ports.rumble(name);
  }

  /** How much of the game's time passes in this much real time. */
  paced(elapsedMs: number): number {
    return (elapsedMs * this.settings.speed) / 100;
  }

  nextSeed(): number {
    return this.hostSeed ?? this.seed ?? this.ports.newSeed();
  }

  choose(change: Partial<Choice>): void {
    this.choice.value = { ...this.choice.value, ...(change.level && { custom: undefined }), ...change };
    if (change.level) this.saves.setLastLevel(this.choice.value.game, change.level);
    if (change.difficulty) this.preferences.set({ difficulty: change.difficulty });
  }

  chooseGame(game: GameOffer): void {
    const { game: chosen, difficulty } = this.choice.value;
    if (game.id !== chosen) this.choice.value = firstChoice(game, difficulty, this.saves.lastLevel(game.id));
  }

  play(data: object = {}): void {
    this.open(this.choice.value.game, data);
  }

  watch(showing: Showing): void {
    const { game, mode, difficulty } = showing.replay;
    if (!showing.outcome) this.choice.value = { game, mode, difficulty, level: 1 };
    this.open(game, {}, showing);
  }

  openMenu(): void {
    this.hostSeed = undefined;
    if (/draft|guest/.test(this.choice.value.custom?.source ?? '')) this.choose({ custom: undefined });
    this.open('menu');
  }

  toggleMute(): void {
    this.preferences.set({ muted: !this.muted.value });
  }

  openPage(page: Page | undefined): void {
    this.saves.refresh();
    this.page.value = page;
  }

  receive(parcel: Parcel): void {
    this.pause('player');
    this.parcel.value = parcel;
  }

  resetBindings(): void {
    this.preferences.set({ bindings: {} });
    this.notices.post({ code: 'bindings-reset' });
  }

  /** Stops a round that is under way until the player goes on. */
  pause(reason: 'player' | 'lost-focus' | 'lost-pad'): void {
    if (reason !== 'player') this.input.releaseAll();
    if (this.isUnderWay.value) this.pauses.add(reason);
  }

  /** The player is back, which ends every pause that was waiting for them. */
  resume(): void {
    this.openPage(undefined);
    this.pauses.remove('player', 'lost-focus', 'lost-pad');
  }

  askToQuit(): void {
    this.pauses.add('quit-question');
  }

  answerQuit(isYes: boolean): void {
    batch(() => {
      this.pauses.remove('quit-question', 'lost-focus', 'lost-pad');
      if (!isYes) return;
      this.pauses.remove('host');
      this.open('goodbye');
      this.ports.host.send({ type: 'quit' });
    });
  }

  open(scene: string, data: object = {}, showing?: Showing): void {
    batch(() => {
      this.resume();
      this.route.value = { scene, data, showing };
    });
  }

  private onPressAnywhere({ action }: Press): boolean {
    if (action === 'quit') this.askToQuit();
    else if (action === 'mute') this.toggleMute();
    else if (action === 'pause' && this.isUnderWay.value) this.pause('player');
    else return false;
    return true;
  }
}
