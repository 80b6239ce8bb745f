import * as v from 'valibot';
import { PuzzleSchema } from '../../domain/robot-lab/puzzle-file';
import type { Choice } from '../choice';

export const MODES = ['puzzles', 'bench'] as const;
export const CHAPTERS = [1, 2, 3, 4, 5, 6] as const;

const Text = v.object({ title: v.string(), goal: v.string() });
const Lesson = v.object({
  ...PuzzleSchema.entries,
  chapter: v.picklist(CHAPTERS),
  par: v.pipe(v.number(), v.integer(), v.minValue(1)),
  text: v.object({ en: Text, de: Text }),
});

/** A puzzle of the campaign. Its id is its file's name without the number, so that saves survive a new order. */
export type Lesson = v.InferOutput<typeof Lesson> & { readonly id: string; readonly number: number };

const FILES = import.meta.glob<unknown>('../../../levels/robot-lab/*.json', { eager: true, import: 'default' });

export const CAMPAIGN: readonly Lesson[] = Object.entries(FILES)
  .sort(([one], [other]) => one.localeCompare(other, 'en', { numeric: true }))
  .map(([path, file], index) => {
    const lesson = v.safeParse(Lesson, file);
    if (!lesson.success) throw new Error(`${path}: ${v.summarize(lesson.issues)}`);
    return { ...lesson.output, id: path.replace(/^.*\/\d*-?|\.json$/g, ''), number: index + 1 };
  });

/** Undefined on the bench. */
export function lessonOf({ mode, level }: Choice): Lesson | undefined {
  return mode === 'puzzles' ? CAMPAIGN[level - 1] : undefined;
}
