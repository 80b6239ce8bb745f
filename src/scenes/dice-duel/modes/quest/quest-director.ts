import { batch, computed, type Signal, signal } from '@preact/signals';
import { ChoiceGuard } from '../../../../app/round/choice-guard';
import { type Cue, Timeline } from '../../../../app/round/timeline';
import { isOver, type RoundStatus } from '../../../../domain/core/rules';
import { canReroll } from '../../../../domain/dice-duel/quest/dice';
import type { QuestEvent } from '../../../../domain/dice-duel/quest/events';
import { previewStrike } from '../../../../domain/dice-duel/quest/preview';
import type { Quest } from '../../../../domain/dice-duel/quest/quest';
import type { QuestCommand } from '../../../../domain/dice-duel/quest/state';
import { beatOf } from './beats';
import { adviseRerolls } from './reroll-advice';
import { type Table, tableAt, withEvent, withPoints } from './table';

/** Long enough to see what a replay's player is looking at, and then what they pick. */
const SCRIPT_MS = { look: 600, pick: 450, choice: 1300 } as const;

export interface QuestHooks {
  /** In a replay it gives the next command. */
  readonly script?: () => QuestCommand | undefined;
  sound(name: string, pitch?: number): void;
  /** Called as soon as the rules know, before it is shown. */
  stepped?(events: readonly QuestEvent[]): void;
}

/** Paces a run: it passes commands to the rules, and shows their events one after another. */
export class QuestDirector {
  readonly table: Signal<Table>;
  /** The event that is being shown. `number` counts them, and `hasLanded` says whether its points have changed. */
  readonly shown = signal<{ event: QuestEvent; number: number; hasLanded: boolean } | undefined>(undefined);
  /** The events of the last step, for a screen reader, once they have all been shown. */
  readonly told = signal<{ events: readonly QuestEvent[]; before?: Table; number: number }>({ events: [], number: 0 });
  /** The dice to be rerolled, or the option that has been chosen. */
  readonly picked = signal<readonly number[]>([]);
  readonly isAsking = signal(true);
  /** It follows the animation and not the rules, so that it does not give a result away. */
  readonly status: Signal<RoundStatus>;
  readonly guard = new ChoiceGuard();

  /** What Strike would do. Undefined while anything is being shown. */
  readonly preview = computed(() => {
    const { state } = this.table.value;
    return this.isSettled.value && state.phase === 'fight' ? previewStrike(state) : undefined;
  });

  /** What Reroll would roll: the picked dice, or else those that are advised. */
  readonly toReroll = computed(() => {
    const [{ state }, picked] = [this.table.value, this.picked.value];
    if (!this.isSettled.value || state.phase !== 'fight') return [];
    return picked.length > 0 ? picked : adviseRerolls(state);
  });

  /** Whether all that the rules know has been shown. */
  readonly isSettled = signal(true);
  private readonly timeline = new Timeline();
  private eventsShown = 0;

  constructor(
    readonly quest: Quest,
    private readonly hooks: QuestHooks,
  ) {
    this.table = signal(tableAt(quest.state));
    this.status = signal(quest.status);
    this.settle([]);
    this.guard.open();
  }

  /** Returns whether anything is under way. */
  advance(elapsedMs: number): boolean {
    this.guard.advance(elapsedMs);
    return this.timeline.advance(elapsedMs);
  }

  /** Shows the run as the rules now have it, as after a seek. */
  jump(): void {
    this.timeline.play([]);
    this.settle([]);
  }

  hurry(): void {
    this.guard.noteHurry();
    batch(() => this.timeline.skip());
  }

  /** Picks a die to be rerolled, or puts it back. */
  toggle(die: number): void {
    const { state } = this.quest;
    if (!this.isAsking.value || state.phase !== 'fight') return;
    const others = this.picked.value.filter((each) => each !== die);
    const isPicking = others.length === this.picked.value.length;
    if (!canReroll(state, die).ok) {
      this.hooks.sound('quest/crack');
      return;
    }
    this.guard.open();
    this.picked.value = isPicking ? [...others, die] : others;
    this.hooks.sound(isPicking ? 'quest/pick' : 'quest/unpick', 1 + others.length / 12);
  }

  reroll(): void {
    const dice = this.toReroll.value;
    if (dice.length > 0) this.give({ type: 'reroll', dice });
  }

  admitsChoice(): boolean {
    return this.isAsking.value && this.guard.admits();
  }

  give(command: QuestCommand): void {
    if (this.admitsChoice()) this.act(command);
  }

  private act(command: QuestCommand): void {
    const before = this.quest.state;
    const events = this.quest.step(command);
    if (this.quest.state === before) return;
    batch(() => {
      this.status.value = 'playing';
      this.isAsking.value = this.isSettled.value = false;
      this.picked.value = command.type === 'choose' ? [command.option] : [];
    });
    this.hooks.stepped?.(events);
    this.timeline.play(this.cuesFor(events));
  }

  private cuesFor(events: readonly QuestEvent[]): Cue[] {
    const { table, shown, quest } = this;
    const before = table.value;
    let [atMs, tallies] = [0, 0];
    const cues = events.flatMap((event): Cue[] => {
      const { ms, landMs = 0, sound, landSound } = beatOf(event);
      // Each tally sounds higher than the last.
      const pitch = event.type === 'tallied' && sound ? 2 ** (Math.min(tallies++, 12) / 12) : undefined;
      const number = ++this.eventsShown;
      const begin = (isSkipped: boolean): void => {
        table.value = withEvent(table.value, event, quest.state);
        if (event.type === 'fight-began') this.picked.value = [];
        if (ms > 0) shown.value = { event, number, hasLanded: false };
        if (sound && (!isSkipped || event.type === 'run-ended')) this.hooks.sound(sound, pitch);
      };
      const land = (isSkipped: boolean): void => {
        table.value = withPoints(table.value, event.points);
        if (ms > 0) shown.value = { event, number, hasLanded: true };
        if (landSound && !isSkipped) this.hooks.sound(landSound);
      };
      const startMs = atMs;
      atMs += ms;
      return [
        { atMs: startMs, run: begin },
        { atMs: startMs + landMs, run: land },
      ];
    });
    return [...cues, { atMs, run: () => this.settle(events, before) }];
  }

  private settle(events: readonly QuestEvent[], before?: Table): void {
    const { quest, hooks } = this;
    const last = this.table.peek();
    batch(() => {
      // The last blow stays on the table at the end.
      this.table.value =
        before && isOver(quest.status) ? { ...last, state: quest.state } : tableAt(quest.state, last.rolls);
      this.shown.value = undefined;
      this.told.value = { events, before, number: quest.given.length };
      this.picked.value = [];
      this.status.value = quest.status;
      this.isSettled.value = true;
      this.isAsking.value = !hooks.script && !isOver(quest.status);
      this.guard.noteChoiceShown();
    });
    const next = hooks.script?.();
    if (next) this.playScripted(next);
  }

  private playScripted(command: QuestCommand): void {
    const lookMs = command.type === 'choose' ? SCRIPT_MS.choice : SCRIPT_MS.look;
    const pick = (): void => {
      this.picked.value = command.type === 'reroll' ? command.dice : command.type === 'choose' ? [command.option] : [];
    };
    this.timeline.play([
      { atMs: lookMs, run: pick },
      { atMs: lookMs + SCRIPT_MS.pick, run: () => this.act(command) },
    ]);
  }
}
