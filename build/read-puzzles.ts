import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { CampaignFile, type CampaignPuzzle, type PuzzleSummary } from '../src/domain/robot-lab/campaign-puzzle.ts';
import { robotsOf } from '../src/domain/robot-lab/puzzle.ts';

export function readPuzzles(folder: string): CampaignPuzzle[] {
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
    .map((file, index) => {
      const text = new TextDecoder().decode(readFileSync(join(folder, file)));
      const puzzle = v.safeParse(v.pipe(v.string(), v.parseJson(), CampaignFile), text);
      if (!puzzle.success) throw new Error(`${join(folder, file)}: ${v.summarize(puzzle.issues)}`);
      return { ...puzzle.output, id: file.replace(/^\d*-?|\.json$/g, ''), number: index + 1 };
    });
}

export function summaryOf(puzzle: CampaignPuzzle): PuzzleSummary {
  const { id, number, chapter, text } = puzzle;
  return { id, number, chapter, text, robots: robotsOf(puzzle) };
}
