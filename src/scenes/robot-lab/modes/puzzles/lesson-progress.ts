import { signal } from '@preact/signals';
import { type Control, controlsAt, type Experience, type News, newsAt } from '../../../../app/robot-lab/lessons';
import type { Saves } from '../../../../app/saves/saves';

/** The controls that a player's lessons have brought in so far, so that none vanishes with the next puzzle. */
const metControls = new WeakMap<Saves, ReadonlySet<Control>>();

/** Which controls a puzzle shows, and which of them it has yet to tell about. */
export class LessonProgress {
  /** Once there, a control stays. */
  readonly controls = signal<ReadonlySet<Control>>(new Set());
  private readonly used = signal<ReadonlySet<News>>(new Set());

  /** `lesson` is left out for a puzzle outside the campaign. */
  constructor(
    private readonly saves: Saves,
    private readonly lesson?: number,
  ) {}

  newsWith(cardsLaid: number): News | undefined {
    return newsAt(cardsLaid, this.used.value, this.lesson);
  }

  hasUsed(news: News): boolean {
    return this.used.value.has(news);
  }

  noteUse(news: News): void {
    this.used.value = new Set([...this.used.value, news]);
  }

  revealControls(experience: Experience): void {
    const met = metControls.get(this.saves) ?? [];
    this.controls.value = new Set([...met, ...this.controls.value, ...controlsAt(experience, this.lesson)]);
    if (this.lesson !== undefined) metControls.set(this.saves, this.controls.value);
  }
}
