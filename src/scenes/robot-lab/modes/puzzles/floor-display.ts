import { computed } from '@preact/signals';
import { orderOf, steers } from '../../../../domain/robot-lab/cards';
import type { Step } from '../../../../domain/robot-lab/lab';
import { runTests } from '../../../../domain/robot-lab/puzzle';
import { type Difference, firstDifference, type SpokenLine } from '../../../../entities/robot-lab/cargo';
import type { FloorNeeds } from '../../../../entities/robot-lab/floor-plan';
import type { LabMoment } from '../../../../entities/robot-lab/lab-moment';
import type { PuzzleSession } from './puzzle-session';
import { floorNeedsOf, scaleOf } from './puzzle-stage';

type Work = Pick<PuzzleSession, 'puzzle' | 'help' | 'editor' | 'animator' | 'playback' | 'looked' | 'isWatched'>;

/** What the factory floor shows of the work on a puzzle. It changes nothing. */
export class FloorDisplay {
  readonly needs: FloorNeeds;
  private readonly scaleOnShow = computed(() => scaleOf(this.work.puzzle, this.work.playback.run.test));
  private readonly previewed = computed(() => this.findPreview());

  constructor(private readonly work: Work) {
    this.needs = floorNeedsOf(work.puzzle);
  }

  get scale(): LabMoment['scale'] {
    return this.scaleOnShow.value;
  }

  get hidesValues(): boolean {
    const { help, playback } = this.work;
    return !help.showsBelt && playback.cursor.value > 0 && !playback.isAtEnd;
  }

  /**
   * Where the delivery on show has gone wrong, once a run has stopped there. After an alarm, that is the whole fault.
   * A wrong speaker or a line too many is easily taken for a solution, so it shows without a run, except on hard.
   */
  get difference(): Difference | undefined {
    const { verdicts, test, isAtEnd, run } = this.work.playback;
    if (!isAtEnd || run.isEndless || run.end.alarm) return undefined;
    const found = firstDifference(run.end, run.test.want);
    const showsEarly = this.work.help.showsBelt && (found?.kind === 'speaker' || found?.kind === 'extra-line');
    return showsEarly || verdicts.value[test.value] === false ? found : undefined;
  }

  /** A crate that lies in its place by chance must not look delivered, so matches wait for a run or a row that passes. */
  get showsMatches(): boolean {
    const { isRunning, cursor, verdicts, test, isAtEnd, run } = this.work.playback;
    if (this.hidesValues || (cursor.value === 0 && run.steps.length > 0)) return false;
    const hasRun = isRunning.value || verdicts.value[test.value] !== undefined || this.work.isWatched;
    return hasRun || (this.work.help.showsBelt && isAtEnd && run.passes && cursor.value > 0);
  }

  get moment(): LabMoment {
    const { needs, scale, hidesValues, difference, showsMatches } = this;
    const { animator, playback } = this.work;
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

  /** The last line so far, or the one that was wrong. */
  private lineOnShow(difference: Difference | undefined): SpokenLine | undefined {
    const { animator, playback } = this.work;
    const count = animator.state.value.said.length;
    const place = difference && 'place' in difference ? Math.min(difference.place, count - 1) : count - 1;
    const step = place < 0 ? undefined : playback.run.steps.find(({ after }) => after.said.length > place);
    const robot = step && orderOf(step.card).robot;
    return robot && { robot, values: step.before.belt };
  }

  /** What the card in focus does where it lies, or would do where it would be laid. */
  private findPreview(): Step | undefined {
    const { puzzle, editor, playback, help } = this.work;
    const looked = this.work.looked.value;
    if (!looked || !help.showsBelt || steers(looked.card) || orderOf(looked.card).action === 'catch') return undefined;
    const cards = editor.cards.value;
    const place = looked.place ?? editor.picked.value ?? cards.length;
    const row = looked.place === undefined ? cards.toSpliced(place, 0, looked.card) : cards;
    const [run] = runTests({ ...puzzle, tests: [playback.run.test] }, row);
    return run?.steps.find((step) => step.place === puzzle.fixed.length + place && step.effect !== 'skipped');
  }
}
