import * as v from 'valibot';
import type { RobotName } from './cards';
import { PuzzleSchema } from './puzzle-file';

const Text = v.object({ title: v.string(), goal: v.string() });

const CHAPTERS = [1, 2, 3, 4, 5, 6] as const;

/** A file of levels/robot-lab/. */
export const CampaignFile = v.object({
  ...PuzzleSchema.entries,
  chapter: v.picklist(CHAPTERS),
  /** The id of the puzzle that it is played just before. Otherwise a chapter goes by number. */
  before: v.optional(v.string()),
  par: v.pipe(v.number(), v.integer(), v.minValue(1)),
  /** By language, for a puzzle whose words are in no catalogue. */
  text: v.optional(v.record(v.string(), Text)),
});

/** Its id is its file's name without the number, so that saves survive a new order. */
export type CampaignPuzzle = v.InferOutput<typeof CampaignFile> & {
  readonly id: string;
  /** Its permanent number, which `level=` names. */
  readonly number: number;
  /** Where it comes in the order of play, from 1. */
  readonly place: number;
};

/** What the menu shows of a puzzle. */
export interface PuzzleSummary extends Pick<CampaignPuzzle, 'id' | 'number' | 'place' | 'chapter' | 'text'> {
  readonly robots: readonly RobotName[];
}
