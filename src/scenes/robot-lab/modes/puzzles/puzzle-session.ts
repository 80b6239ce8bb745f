import { batch, signal } from '@preact/signals';
import type { App } from '../../../../app/app';
import { type Help, offersHint } from '../../../../app/robot-lab/help';
import { isGuided, type News } from '../../../../app/robot-lab/lessons';
import { ProgramEditor } from '../../../../app/robot-lab/program-editor';
import type { RoundStatus } from '../../../../domain/core/rules';
import type { Card } from '../../../../domain/robot-lab/cards';
import type { Edit } from '../../../../domain/robot-lab/edit-hint';
import { startingState } from '../../../../domain/robot-lab/lab';
import { runTests, starsFor } from '../../../../domain/robot-lab/puzzle';
import { PuzzleRound, type PuzzleSetup } from '../../../../domain/robot-lab/puzzle-round';
import type { LabMoment } from '../../../../entities/robot-lab/lab-moment';
import { StepAnimator } from '../../step-animator';
import { FloorDisplay } from './floor-display';
import { HintSeeker } from './hint-seeker';
import { LessonProgress } from './lesson-progress';
import { Playback } from './playback';
import type { RowStore } from './puzzle-request';

export type Remark = 'full' | 'too-long' | 'failed' | 'hintLater';

/** A card in focus or under the pointer. One from the palette has no place. */
export interface Looked {
  readonly card: Card;
  readonly place?: number;
}

/** The control that the pointer shows. */
export type Pointed = { readonly card: Card } | { readonly place: number } | 'run' | 'remove' | 'put-down';

interface SessionOptions {
  readonly store?: RowStore;
  /** A replay's program, which cannot be changed. */
  readonly shown?: readonly Card[];
  readonly lesson?: number;
}

/** The work on one puzzle: laying cards, trying them, and asking for help. */
export class PuzzleSession {
  readonly status = signal<RoundStatus>('ready');
  readonly remark = signal<Remark | undefined>(undefined);
  readonly moves = signal(0);
  readonly looked = signal<Looked | undefined>(undefined);

  readonly round: PuzzleRound;
  readonly editor: ProgramEditor;
  readonly animator: StepAnimator;
  readonly playback: Playback;
  readonly seeker: HintSeeker;
  readonly floor: FloorDisplay;
  readonly lessons: LessonProgress;
  readonly store?: RowStore;
  /** Whether a pointer shows every press, unasked. */
  readonly isGuided: boolean;
  private readonly failedRuns = signal(0);

  constructor(
    private readonly app: Pick<App, 'saves' | 'sound' | 'round'>,
    readonly puzzle: PuzzleSetup,
    readonly help: Help,
    private readonly options: SessionOptions = {},
  ) {
    const { store, shown, lesson } = options;
    this.store = store;
    this.round = new PuzzleRound(puzzle);
    this.floor = new FloorDisplay(this);
    this.lessons = new LessonProgress(app.saves, lesson);
    this.editor = new ProgramEditor(shown ?? store?.program() ?? [], help.slots);
    this.animator = new StepAnimator(startingState([]), app);
    this.playback = new Playback(runTests(puzzle, this.editor.cards.value), this.animator, {
      onVerdict: () => this.judge(),
      onDelivered: (test) => app.sound.play('robot-lab/delivered', 1 + Math.min(test, 6) / 8),
    });
    this.playback.jump(0, 0);
    this.seeker = new HintSeeker(puzzle);
    this.isGuided = isGuided(lesson) && help.givesHints && !store?.stars?.();
    this.revealControls();
    if (this.isGuided) this.seeker.seek(this.editor.cards.value);
  }

  get stars(): number {
    return this.status.value === 'won' ? starsFor(this.editor.cards.value, this.puzzle.par) : 0;
  }

  get moment(): LabMoment {
    return this.floor.moment;
  }

  get isWatched(): boolean {
    return this.options.shown !== undefined;
  }

  /** The best solution so far, unless it lies in the row already. */
  get solution(): readonly Card[] | undefined {
    const best = this.store?.solution?.();
    return best?.join() === this.editor.cards.value.join() ? undefined : best;
  }

  get news(): News | undefined {
    return this.lessons.newsWith(this.editor.cards.value.length);
  }

  get offersHint(): boolean {
    return !this.isGuided && offersHint(this.help, this.failedRuns.value);
  }

  /** Outside the campaign nothing has prepared the player, so the bulb is there at once, and says when it opens. */
  get showsBulb(): boolean {
    return this.offersHint || (this.help.givesHints && this.options.lesson === undefined);
  }

  get runsBeforeHints(): number {
    return (this.help.failuresBeforeHints ?? 0) - this.failedRuns.value;
  }

  /** A bulb in the top bar is easily missed, so a failed run offers the hint as well. */
  get suggestsHint(): boolean {
    return this.offersHint && this.remark.value === 'failed';
  }

  /** Whether the row as it lies would pass. On hard, only a run tells. */
  get looksRight(): boolean {
    return this.help.showsBelt && this.playback.runs.value.every((run) => run.passes);
  }

  /** The edit that a hint asks for. The guide is content with any row that passes. */
  get hintedEdit(): Edit | undefined {
    const isBusy = this.playback.isRunning.value || this.status.value === 'won';
    return isBusy || (this.isGuided && this.looksRight) ? undefined : this.seeker.hint?.edit;
  }

  get pointed(): Pointed | undefined {
    const { hintedEdit: edit, editor, seeker, playback } = this;
    const picked = editor.picked.value;
    if (!seeker.hint || playback.isRunning.value || this.status.value === 'won') return undefined;
    if (picked !== undefined) return edit?.type === 'remove' && edit.place === picked ? 'remove' : 'put-down';
    if (!edit) return 'run';
    return edit.type === 'remove' ? { place: edit.place } : { card: edit.card };
  }

  advance(elapsedMs: number): boolean {
    this.seeker.advance();
    return this.playback.advance(elapsedMs) || this.seeker.answer.peek() === 'searching';
  }

  /** Every move of the player's goes through here. Once the puzzle is solved, none counts. */
  act(move: () => void): void {
    if (this.status.value === 'won' || this.isWatched) return;
    const before = this.editor.cards.value;
    this.status.value = 'playing';
    this.remark.value = undefined;
    this.looked.value = undefined;
    batch(() => {
      move();
      if (this.editor.cards.value !== before) this.onEdit(before);
    });
    this.moves.value++;
  }

  /** Whether the laid card is marked with a cross: it has no slot, or a hint wants it gone. */
  isUnwanted(place: number): boolean {
    const edit = this.hintedEdit;
    return place >= this.help.slots || (edit?.place === place && edit.type !== 'insert');
  }

  /** A press on a slot picks its card up, or puts the card in hand there. A card with a cross is removed. */
  press(place: number): void {
    const { editor } = this;
    const picked = editor.picked.value;
    if (picked === undefined && this.isUnwanted(place)) {
      const isHalfDone = this.hintedEdit?.type === 'replace';
      this.act(() => editor.remove(place));
      if (isHalfDone) this.seeker.seek(editor.cards.value);
      return;
    }
    this.lessons.noteUse('moving');
    this.act(() => editor.togglePick(picked === undefined ? place : editor.move(picked, place)));
    this.showAfter(place);
  }

  /** `gap` counts the cards before the place where it was let go. A card that is dropped off the row is removed. */
  drop(card: Card, from: number | undefined, gap: number | undefined): void {
    const { editor } = this;
    if (from === undefined) {
      if (gap !== undefined) this.lay(card, gap);
      return;
    }
    this.lessons.noteUse('moving');
    this.act(() => (gap === undefined ? editor.remove(from) : editor.move(from, gap > from ? gap - 1 : gap)));
  }

  step(way: 'stepOn' | 'stepBack'): void {
    this.lessons.noteUse('stepping');
    this.act(() => this.playback[way]());
  }

  /** With no place given, a card that a hint names goes where the hint says. */
  lay(card: Card, place?: number): void {
    const { editor, hintedEdit: edit } = this;
    const isHinted = edit?.type !== 'remove' && edit?.card === card && editor.picked.value === undefined;
    this.act(() => {
      if (isHinted && edit.type === 'replace' && (place ?? edit.place) === edit.place)
        editor.replace(editor.cards.value.with(edit.place, card));
      else if (!editor.insert(card, place ?? (isHinted ? edit.place : undefined))) this.refuse('full');
    });
  }

  run(): void {
    this.act(() => {
      this.editor.picked.value = undefined;
      if (!this.isGuided) this.seeker.forget();
      // A longer program from an easier difficulty is kept, but has to be cut down.
      if (this.editor.cards.value.length > this.help.slots) this.refuse('too-long');
      else this.playback.runAll();
    });
  }

  askForHint(): void {
    this.act(() => {
      this.editor.picked.value = undefined;
      if (this.playback.isRunning.value) this.playback.jump(this.playback.test.value, 0);
      if (this.runsBeforeHints > 0) this.remark.value = 'hintLater';
      else this.seeker.seek(this.editor.cards.value);
    });
  }

  showDelivery(test: number): void {
    const { playback, help } = this;
    this.lessons.noteUse('deliveries');
    playback.jump(test, help.showsBelt && playback.isAtEnd ? Infinity : 0);
    playback.arrive();
  }

  /** Shows the lab as it is after a card has last run, where the difficulty allows. */
  showAfter(place: number): void {
    const { playback, puzzle, help } = this;
    const index = playback.run.steps.findLastIndex((step) => step.place === puzzle.fixed.length + place);
    if (help.showsBelt && !this.isWatched) playback.jump(playback.test.value, index < 0 ? Infinity : index + 1);
  }

  private onEdit(before: readonly Card[]): void {
    const { app, puzzle, playback, help } = this;
    const cards = this.editor.cards.value;
    this.store?.keepProgram(cards);
    playback.load(runTests(puzzle, cards));
    const isAppended = cards.length === before.length + 1 && before.every((card, place) => card === cards[place]);
    const firstUse = playback.run.steps.findIndex(({ place }) => place === puzzle.fixed.length + before.length);
    const showsNewCard = isAppended && firstUse >= 0;
    if (help.showsBelt) playback.jump(playback.test.value, showsNewCard ? firstUse : Infinity);
    if (help.showsBelt && showsNewCard) playback.playOn();
    app.sound.play('robot-lab/lay', cards.length < before.length ? 0.7 : 1);
    if (this.isGuided) this.seeker.seek(cards);
    else this.seeker.forget();
    this.revealControls();
  }

  private revealControls(): void {
    const { puzzle, editor, playback } = this;
    this.lessons.revealControls({
      cards: [...puzzle.cards, ...puzzle.fixed],
      isOverPar: editor.cards.value.length > puzzle.par,
      hasFailed: this.failedRuns.value > 0,
      hasFailedLater: playback.verdicts.value.indexOf(false) > 0,
    });
  }

  private refuse(remark: Remark): void {
    this.remark.value = remark;
    this.app.sound.play('ui/refuse');
  }

  /** Gives the program to the rules, once the player has seen it run. */
  private judge(): void {
    const { app, round } = this;
    for (const event of round.step(this.editor.cards.value)) app.round.publish({ type: 'robot-lab', event });
    this.looked.value = undefined;
    if (round.status === 'won') {
      app.sound.play('robot-lab/solved');
      this.store?.keepSolution(round.program, round.stars);
      this.status.value = 'won';
      return;
    }
    app.sound.play(this.playback.run.isEndless ? 'robot-lab/endless' : 'robot-lab/failed');
    this.remark.value = 'failed';
    this.failedRuns.value++;
    this.revealControls();
  }
}
