import { batch, computed, type Signal, signal } from '@preact/signals';
import { isOver, type RoundStatus } from '../domain/core/rules';
import { type Choice, firstChoice, type GameOffer } from './choice';
import { Input, type Press } from './input';
import type { Language } from './language';
import type { Notices } from './notices';
import { Pauses } from './pauses';
import type { Ports } from './ports';
import type { Saves } from './saves';

export interface Start {
  readonly choice: Choice;
  readonly language: Language;
  readonly muted: boolean;
  readonly seed?: number;
}

/** How the round on show stands. */
export interface Standing {
  readonly status: RoundStatus;
  readonly score: number;
  /** The round's time when its status or score last changed. */
  readonly timeMs: number;
}

/** What all scenes share: where the player is, what is picked, and whether play stands still. */
export class App {
  readonly pauses = new Pauses();
  readonly input = new Input(() => this.pauses.has('ad'));
  /** The scene to show. Setting it starts that scene afresh, even the one on show. */
  readonly route = signal({ scene: 'menu' });
  readonly choice: Signal<Choice>;
  readonly language: Signal<Language>;
  readonly muted: Signal<boolean>;
  /** Kept by the game on show, and undefined elsewhere. */
  readonly standing = signal<Standing | undefined>(undefined);
  readonly round = computed(() => this.standing.value?.status);
  readonly isUnderWay = computed(() => this.round.value !== undefined && !isOver(this.round.value));
  readonly status = computed(() => (this.isUnderWay.value && this.pauses.any.value ? 'paused' : this.round.value));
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
    readonly notices: Notices,
    private readonly ports: Ports,
  ) {
    this.choice = signal(start.choice);
    this.language = signal(start.language);
    this.muted = signal(start.muted);
    this.seed = start.seed;
    this.input.listen((press) => this.onPressAnywhere(press));
  }

  sound(name: string, pitch?: number): void {
    this.ports.speaker.play(name, pitch);
  }

  nextSeed(): number {
    return this.hostSeed ?? this.seed ?? this.ports.newSeed();
  }

  choose(change: Partial<Choice>): void {
    this.choice.value = { ...this.choice.value, ...change };
    if (change.level) this.saves.setLastLevel(this.choice.value.game, change.level);
    if (change.difficulty) this.saves.set({ difficulty: change.difficulty });
  }

  chooseGame(game: GameOffer): void {
    const { game: chosen, difficulty } = this.choice.value;
    if (game.id !== chosen) this.choice.value = firstChoice(game, difficulty, this.saves.lastLevel(game.id));
  }

  play(): void {
    this.open(this.choice.value.game);
  }

  openMenu(): void {
    this.hostSeed = undefined;
    this.open('menu');
  }

  setLanguage(language: Language): void {
    this.language.value = language;
    this.saves.set({ language });
  }

  toggleMute(): void {
    this.muted.value = !this.muted.value;
    this.saves.set({ muted: this.muted.value });
  }

  /** Stops a round that is under way until the player goes on. */
  pause(reason: 'player' | 'lost-focus' | 'lost-pad'): void {
    if (reason !== 'player') this.input.releaseAll();
    if (this.isUnderWay.value) this.pauses.add(reason);
  }

  /** The player is back, which ends every pause that was waiting for them. */
  resume(): void {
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

  private open(scene: string): void {
    batch(() => {
      this.resume();
      this.route.value = { scene };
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
