import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { CampaignFile, type CampaignPuzzle, type PuzzleSummary } from '../src/domain/robot-lab/campaign-puzzle.ts';
import { robotsOf } from '../src/domain/robot-lab/puzzle.ts';

export function readPuzzles(folder: string): CampaignPuzzle[] {
  const puzzles = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
    .map((file, index) => {
      const text = new TextDecoder().decode(readFileSync(join(folder, file)));
      const puzzle = v.safeParse(v.pipe(v.string(), v.parseJson(), CampaignFile), text);
      if (!puzzle.success) throw new Error(`${join(folder, file)}: ${v.summarize(puzzle.issues)}`);
      return { ...puzzle.output, id: file.replace(/^\d*-?|\.json$/g, ''), number: index + 1 };
    });
  const withLeadIn = (id: string): string[] => [
    ...puzzles.filter(({ before }) => before === id).flatMap((puzzle) => withLeadIn(puzzle.id)),
    id,
  ];
  const order = puzzles
    .filter(({ before }) => before === undefined)
    .sort((one, other) => one.chapter - other.chapter)
    .flatMap(({ id }) => withLeadIn(id));
  const lost = puzzles.find(({ id }) => !order.includes(id));
  if (lost)
    throw new Error(`${folder}: ${lost.id} is to come before "${lost.before}", which is not in the order of play.`);
  return puzzles.map((puzzle) => ({ ...puzzle, place: order.indexOf(puzzle.id) + 1 }));
}

export function summaryOf(puzzle: CampaignPuzzle): PuzzleSummary {
  const { id, number, place, chapter, text } = puzzle;
  return { id, number, place, chapter, text, robots: robotsOf(puzzle) };
}
