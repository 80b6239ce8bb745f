import { signal } from '@preact/signals';
import type { App } from '../../../../app/app';
import type { Help } from '../../../../app/robot-lab/help';
import { ProgramEditor } from '../../../../app/robot-lab/program-editor';
import type { RoundStatus } from '../../../../domain/core/rules';
import type { Card } from '../../../../domain/robot-lab/cards';
import type { Hint } from '../../../../domain/robot-lab/hint';
import { findHint } from '../../../../domain/robot-lab/hint';
import { startingState } from '../../../../domain/robot-lab/lab';
import { runTests } from '../../../../domain/robot-lab/puzzle';
import type { PuzzleSetup } from '../../../../domain/robot-lab/puzzle-round';
import { PuzzleRound } from '../../../../domain/robot-lab/puzzle-round';
import type { Search } from '../../../../domain/robot-lab/solver';
import type { LabMoment } from '../../../../entities/robot-lab/lab-view';
import { StepAnimator } from '../../step-animator';
import { Playback } from './playback';
import type { RowStore } from './puzzle-request';

/** The part of each frame that the search for a hint may take. */
const SEARCH_MS = 7;

export type Remark = 'searching' | 'no-hint' | 'full' | 'too-long' | 'failed' | Hint;

interface RowSource {
  readonly store?: RowStore;
  /** A replay's program, which cannot be changed. */
  readonly shown?: readonly Card[];
}

/** The work on one puzzle: laying cards, trying them, and asking for help. */
export class PuzzleSession {
  readonly status = signal<RoundStatus>('ready');
  readonly remark = signal<Remark | undefined>(undefined);
  readonly moves = signal(0);
  readonly round: PuzzleRound;
  readonly editor: ProgramEditor;
  readonly animator: StepAnimator;
  readonly playback: Playback;
  readonly store?: RowStore;
  private readonly shown?: readonly Card[];
  private search?: Search<Hint | undefined>;

  constructor(
    private readonly app: Pick<App, 'sound' | 'round'>,
    readonly puzzle: PuzzleSetup,
    readonly help: Help,
    { store, shown }: RowSource = {},
  ) {
    this.store = store;
    this.shown = shown;
    this.round = new PuzzleRound(puzzle);
    this.editor = new ProgramEditor(shown ?? store?.program() ?? [], this.help.slots);
    this.animator = new StepAnimator(startingState([]), (name, pitch) => app.sound.play(`robot-lab/${name}`, pitch));
    this.playback = new Playback(runTests(puzzle, this.editor.cards.value), this.animator, () => this.judge());
    this.playback.jump(0, 0);
  }

  get stars(): number {
    return this.round.stars;
  }

  get moment(): LabMoment {
    const { animator, playback, help } = this;
    const hidesValues = !help.showsBelt && playback.cursor.value > 0 && !playback.isAtEnd;
    const capacity = playback.run.start.belt.length;
    return { state: animator.state.value, step: animator.step.value, share: animator.share, capacity, hidesValues };
  }

  /** The best solution so far, unless it lies in the row already. */
  get solution(): readonly Card[] | undefined {
    const best = this.store?.solution?.();
    return best?.join() === this.editor.cards.value.join() ? undefined : best;
  }

  advance(elapsedMs: number): void {
    this.animator.advance(elapsedMs);
    const deadline = performance.now() + SEARCH_MS;
    while (this.search && performance.now() < deadline) {
      const pause = this.search.next();
      if (!pause.done) continue;
      this.search = undefined;
      this.remark.value = pause.value ?? 'no-hint';
    }
  }

  /** Every move of the player's goes through here. Once the puzzle is solved, none counts. */
  act(move: () => void): void {
    if (this.status.value === 'won' || this.shown) return;
    const before = this.editor.cards.value;
    const hadHint = typeof this.remark.value === 'object';
    this.status.value = 'playing';
    this.remark.value = undefined;
    this.search = undefined;
    move();
    this.moves.value++;
    if (this.editor.cards.value !== before) this.onEdit(before);
    // The hint is refreshed while the player removes the cards that it has marked.
    if (
      hadHint &&
      this.editor.cards.value.length <= before.length &&
      !this.playback.isRunning.value &&
      !this.remark.value
    )
      this.seekHint();
  }

  lay(card: Card, place?: number): void {
    this.act(() => {
      if (!this.editor.insert(card, place)) this.refuse('full');
    });
  }

  run(): void {
    this.act(() => {
      this.editor.picked.value = undefined;
      // A longer program from an easier difficulty is kept, but has to be cut down.
      if (this.editor.cards.value.length > this.help.slots) this.refuse('too-long');
      else this.playback.runAll();
    });
  }

  askForHint(): void {
    this.act(() => {
      this.editor.picked.value = undefined;
      this.seekHint();
    });
  }

  /** Shows the lab as it is after a card, where the difficulty allows. */
  showAfter(place: number): void {
    if (this.help.showsBelt && !this.shown)
      this.playback.jump(this.playback.test.value, this.puzzle.fixed.length + place + 1);
  }

  private seekHint(): void {
    this.remark.value = 'searching';
    this.search = findHint(this.puzzle, this.editor.cards.value, this.help.slots);
  }

  private onEdit(before: readonly Card[]): void {
    const { app, puzzle, playback, help } = this;
    const cards = this.editor.cards.value;
    this.store?.keepProgram(cards);
    playback.load(runTests(puzzle, cards));
    const isAppended = cards.length > before.length && before.every((card, place) => card === cards[place]);
    this.showAfter(cards.length - (isAppended ? 2 : 1));
    if (isAppended && help.showsBelt) playback.stepOn();
    app.sound.play('robot-lab/lay', cards.length < before.length ? 0.7 : 1);
  }

  private refuse(remark: Remark): void {
    this.remark.value = remark;
    this.app.sound.play('ui/refuse');
  }

  /** Gives the program to the rules, once the player has seen it run. */
  private judge(): void {
    const { app, round } = this;
    for (const event of round.step(this.editor.cards.value)) app.round.publish({ type: 'robot-lab', event });
    const hasPassed = round.status === 'won';
    app.sound.play(hasPassed ? 'robot-lab/solved' : 'robot-lab/failed');
    if (hasPassed) {
      this.store?.keepSolution(round.program, round.stars);
      this.status.value = 'won';
    } else this.remark.value = 'failed';
  }
}
