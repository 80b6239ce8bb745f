import { signal } from '@preact/signals';
import type { App } from '../../app/app';
import type { Lesson } from '../../app/robot-lab/campaign';
import { ProgramEditor } from '../../app/robot-lab/program-editor';
import { awardStars, type Help, helpAt, keepProgram, programOf } from '../../app/robot-lab/progress';
import type { RoundStatus } from '../../domain/core/rules';
import type { Card } from '../../domain/robot-lab/cards';
import { findHint, type Hint } from '../../domain/robot-lab/hint';
import { startingState } from '../../domain/robot-lab/lab';
import { runTests, starsFor } from '../../domain/robot-lab/puzzle';
import type { Search } from '../../domain/robot-lab/solver';
import type { LabMoment } from '../../entities/robot-lab/lab-view';
import { Playback } from './playback';
import { Projector } from './projector';

/** The part of each frame that the search for a hint may take. */
const SEARCH_MS = 7;

export type Remark = 'searching' | 'no-hint' | 'full' | 'too-long' | 'failed' | Hint;

/** The work on one puzzle: laying cards, trying them, and asking for help. */
export class Workshop {
  readonly status = signal<RoundStatus>('ready');
  readonly remark = signal<Remark | undefined>(undefined);
  readonly help: Help;
  readonly editor: ProgramEditor;
  readonly projector: Projector;
  readonly playback: Playback;
  private search?: Search<Hint | undefined>;

  constructor(
    private readonly app: App,
    readonly lesson: Lesson,
    /** A replay's program, which cannot be changed. */
    readonly shown?: readonly Card[],
  ) {
    this.help = shown
      ? { showsBelt: true, givesHints: false, slots: shown.length }
      : helpAt(app.choice.value.difficulty, lesson.par);
    this.editor = new ProgramEditor(shown ?? programOf(app.saves, lesson.id, lesson.cards), this.help.slots);
    this.projector = new Projector(startingState([]), (name, pitch) => app.sound(`robot-lab/${name}`, pitch));
    this.playback = new Playback(runTests(lesson, this.editor.cards.value), this.projector, (hasPassed) =>
      this.judge(hasPassed),
    );
    this.playback.jump(0, 0);
  }

  get stars(): number {
    return this.status.peek() === 'won' ? starsFor(this.editor.cards.peek(), this.lesson.par) : 0;
  }

  get moment(): LabMoment {
    const { projector, playback, help } = this;
    const hidesValues = !help.showsBelt && playback.cursor.value > 0 && !playback.isAtEnd;
    const capacity = playback.run.start.belt.length;
    return { state: projector.state.value, step: projector.step.value, share: projector.share, capacity, hidesValues };
  }

  advance(elapsedMs: number): void {
    this.projector.advance(elapsedMs);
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
    if (this.editor.cards.value !== before) this.onEdit(before);
    // A hint stays with a player who is still clearing the way for it.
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
      this.playback.jump(this.playback.test.value, this.lesson.fixed.length + place + 1);
  }

  private seekHint(): void {
    this.remark.value = 'searching';
    this.search = findHint(this.lesson, this.editor.cards.value, this.help.slots);
  }

  private onEdit(before: readonly Card[]): void {
    const { app, lesson, playback, help } = this;
    const cards = this.editor.cards.value;
    keepProgram(app.saves, lesson.id, cards);
    playback.load(runTests(lesson, cards));
    const isAppended = cards.length > before.length && before.every((card, place) => card === cards[place]);
    this.showAfter(cards.length - (isAppended ? 2 : 1));
    if (isAppended && help.showsBelt) playback.stepOn();
    app.sound('robot-lab/lay', cards.length < before.length ? 0.7 : 1);
  }

  private refuse(remark: Remark): void {
    this.remark.value = remark;
    this.app.sound('ui/refuse');
  }

  private judge(hasPassed: boolean): void {
    const { app, lesson } = this;
    app.sound(hasPassed ? 'robot-lab/solved' : 'robot-lab/failed');
    if (hasPassed) {
      awardStars(app.saves, lesson.id, starsFor(this.editor.cards.value, lesson.par));
      this.status.value = 'won';
    } else this.remark.value = 'failed';
  }
}
