import { batch, computed, signal } from '@preact/signals';
import type { App } from '../../../../app/app';
import { type Help, offersHint } from '../../../../app/robot-lab/help';
import { type Control, controlsAt, isGuided, type News, newsAt } from '../../../../app/robot-lab/lessons';
import { ProgramEditor } from '../../../../app/robot-lab/program-editor';
import type { RoundStatus } from '../../../../domain/core/rules';
import { type Card, orderOf, steers } from '../../../../domain/robot-lab/cards';
import type { Edit } from '../../../../domain/robot-lab/edit-hint';
import { type Step, startingState } from '../../../../domain/robot-lab/lab';
import { runTests } from '../../../../domain/robot-lab/puzzle';
import { PuzzleRound, type PuzzleSetup } from '../../../../domain/robot-lab/puzzle-round';
import { type Difference, firstDifference, type SpokenLine } from '../../../../entities/robot-lab/cargo';
import type { FloorNeeds } from '../../../../entities/robot-lab/floor-plan';
import type { LabMoment } from '../../../../entities/robot-lab/lab-moment';
import { StepAnimator } from '../../step-animator';
import { HintSeeker } from './hint-seeker';
import { Playback } from './playback';
import type { RowStore } from './puzzle-request';
import { floorNeedsOf, scaleOf } from './puzzle-stage';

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

/** The controls that a player's lessons have brought in so far, so that none vanishes with the next puzzle. */
const metControls = new WeakMap<App['saves'], ReadonlySet<Control>>();

/** The work on one puzzle: laying cards, trying them, and asking for help. */
export class PuzzleSession {
  readonly status = signal<RoundStatus>('ready');
  readonly remark = signal<Remark | undefined>(undefined);
  readonly moves = signal(0);
  readonly looked = signal<Looked | undefined>(undefined);
  /** Once there, a control stays. */
  readonly controls = signal<ReadonlySet<Control>>(new Set());
  readonly used = signal<ReadonlySet<News>>(new Set());
  readonly round: PuzzleRound;
  readonly editor: ProgramEditor;
  readonly animator: StepAnimator;
  readonly playback: Playback;
  readonly seeker: HintSeeker;
  readonly needs: FloorNeeds;
  readonly store?: RowStore;
  /** Whether a pointer shows every press, unasked. */
  readonly isGuided: boolean;
  private readonly failedRuns = signal(0);
  private readonly scaleOnShow = computed(() => scaleOf(this.puzzle, this.playback.run.test));
  private readonly previewed = computed(() => this.findPreview());

  constructor(
    private readonly app: Pick<App, 'saves' | 'sound' | 'round'>,
    readonly puzzle: PuzzleSetup,
    readonly help: Help,
    private readonly options: SessionOptions = {},
  ) {
    const { store, shown, lesson } = options;
    this.store = store;
    this.round = new PuzzleRound(puzzle);
    this.needs = floorNeedsOf(puzzle);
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
    return this.round.stars;
  }

  get scale(): LabMoment['scale'] {
    return this.scaleOnShow.value;
  }

  get hidesValues(): boolean {
    return !this.help.showsBelt && this.playback.cursor.value > 0 && !this.playback.isAtEnd;
  }

  /**
   * Where the delivery on show has gone wrong, once a run has stopped there. After an alarm, that is the whole fault.
   * A wrong speaker or a line too many is easily taken for a solution, so it shows without a run, except on hard.
   */
  get difference(): Difference | undefined {
    const { verdicts, test, isAtEnd, run } = this.playback;
    if (!isAtEnd || run.isEndless || run.end.alarm) return undefined;
    const found = firstDifference(run.end, run.test.want);
    const showsEarly = this.help.showsBelt && (found?.kind === 'speaker' || found?.kind === 'extra-line');
    return showsEarly || verdicts.value[test.value] === false ? found : undefined;
  }

  /** A crate that lies in its place by chance must not look delivered, so matches wait for a run or a row that passes. */
  get showsMatches(): boolean {
    const { isRunning, cursor, verdicts, test, isAtEnd, run } = this.playback;
    if (this.hidesValues || (cursor.value === 0 && run.steps.length > 0)) return false;
    const hasRun = isRunning.value || verdicts.value[test.value] !== undefined || this.options.shown !== undefined;
    return hasRun || (this.help.showsBelt && isAtEnd && run.passes && cursor.value > 0);
  }

  get moment(): LabMoment {
    const { animator, playback, needs, scale, hidesValues, difference, showsMatches } = this;
    const cargo = needs.cargoes[playback.test.value] ?? [];
    return {
      needs,
      scale,
      hidesValues,
      state: animator.state.value,
      step: animator.step.value,
      share: animator.share,
      line: this.lineOnShow(difference),
      preview: animator.isMoving.value || playback.isRunning.value ? undefined : this.previewed.value,
      delivery: { cargo, difference, showsMatches, hasPassed: playback.isLeaving, away: playback.away },
    };
  }

  /** The best solution so far, unless it lies in the row already. */
  get solution(): readonly Card[] | undefined {
    const best = this.store?.solution?.();
    return best?.join() === this.editor.cards.value.join() ? undefined : best;
  }

  get news(): News | undefined {
    return newsAt(this.editor.cards.value.length, this.used.value, this.options.lesson);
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
    if (this.status.value === 'won' || this.options.shown) return;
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

  noteUse(news: News): void {
    this.used.value = new Set([...this.used.value, news]);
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
    this.noteUse('moving');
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
    this.noteUse('moving');
    this.act(() => (gap === undefined ? editor.remove(from) : editor.move(from, gap > from ? gap - 1 : gap)));
  }

  step(way: 'stepOn' | 'stepBack'): void {
    this.noteUse('stepping');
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
    this.noteUse('deliveries');
    playback.jump(test, help.showsBelt && playback.isAtEnd ? Infinity : 0);
    playback.arrive();
  }

  /** Shows the lab as it is after a card has last run, where the difficulty allows. */
  showAfter(place: number): void {
    const { playback, puzzle, help } = this;
    const index = playback.run.steps.findLastIndex((step) => step.place === puzzle.fixed.length + place);
    if (help.showsBelt && !this.options.shown) playback.jump(playback.test.value, index < 0 ? Infinity : index + 1);
  }

  /** The last line so far, or the one that was wrong. */
  private lineOnShow(difference: Difference | undefined): SpokenLine | undefined {
    const count = this.animator.state.value.said.length;
    const place = difference && 'place' in difference ? Math.min(difference.place, count - 1) : count - 1;
    const step = place < 0 ? undefined : this.playback.run.steps.find(({ after }) => after.said.length > place);
    const robot = step && orderOf(step.card).robot;
    return robot && { robot, values: step.before.belt };
  }

  /** What the card in focus does where it lies, or would do where it would be laid. */
  private findPreview(): Step | undefined {
    const { puzzle, editor, playback, help } = this;
    const looked = this.looked.value;
    if (!looked || !help.showsBelt || steers(looked.card) || orderOf(looked.card).action === 'catch') return undefined;
    const cards = editor.cards.value;
    const place = looked.place ?? editor.picked.value ?? cards.length;
    const row = looked.place === undefined ? cards.toSpliced(place, 0, looked.card) : cards;
    const [run] = runTests({ ...puzzle, tests: [playback.run.test] }, row);
    return run?.steps.find((step) => step.place === puzzle.fixed.length + place && step.effect !== 'skipped');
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
    const { puzzle, editor, playback, options } = this;
    const experience = {
      cards: [...puzzle.cards, ...puzzle.fixed],
      isOverPar: editor.cards.value.length > puzzle.par,
      hasFailed: this.failedRuns.value > 0,
      hasFailedLater: playback.verdicts.value.indexOf(false) > 0,
    };
    const met = metControls.get(this.app.saves) ?? [];
    this.controls.value = new Set([...met, ...this.controls.value, ...controlsAt(experience, options.lesson)]);
    if (options.lesson !== undefined) metControls.set(this.app.saves, this.controls.value);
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
