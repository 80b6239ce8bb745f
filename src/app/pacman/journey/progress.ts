import type { Saves } from '../../saves/saves';
import { LEVEL_COUNTS } from '../catalogue';
import { JOURNEY_STARS } from './journey.slots';

export const WORLDS = [1, 2, 3, 4, 5] as const;
export type World = (typeof WORLDS)[number];
export const LEVELS_IN_WORLD = 6;

export const STAR = { cleared: 1, unhurt: 2, quick: 4, skipped: 8 } as const;
export const STAR_KINDS = ['cleared', 'unhurt', 'quick'] as const;

export function worldOf(level: number): World {
  return WORLDS[Math.floor((level - 1) / LEVELS_IN_WORLD)] ?? 1;
}

/** Such as 2-4. */
export function numberOfLevel(level: number): string {
  return `${worldOf(level)}-${((level - 1) % LEVELS_IN_WORLD) + 1}`;
}

export function marksOn(saves: Saves, level: number): number {
  return saves.entry(JOURNEY_STARS, String(level)).get() ?? 0;
}

export function addMarks(saves: Saves, level: number, marks: number): void {
  saves.entry(JOURNEY_STARS, String(level)).update((before = 0) => before | marks);
}

export function countStars(marks: number): number {
  return STAR_KINDS.filter((kind) => marks & STAR[kind]).length;
}

export function levelsOf(world: World): number[] {
  return Array.from({ length: LEVELS_IN_WORLD }, (_, index) => (world - 1) * LEVELS_IN_WORLD + index + 1).filter(
    (level) => level <= LEVEL_COUNTS.journey,
  );
}

export function starsIn(saves: Saves, worlds: readonly World[] = WORLDS): { count: number; total: number } {
  const levels = worlds.flatMap(levelsOf);
  return {
    count: levels.reduce((sum, level) => sum + countStars(marksOn(saves, level)), 0),
    total: levels.length * STAR_KINDS.length,
  };
}

/** Clearing or skipping a level opens the next. An address can lead to any, which then counts too. */
export function isOpen(saves: Saves, level: number): boolean {
  return level === 1 || marksOn(saves, level - 1) > 0 || marksOn(saves, level) > 0;
}

/** Where the Journey goes on: at the first level that is neither cleared nor skipped, or else lacks a star. */
export function nextLevel(saves: Saves): number {
  const marks = Array.from({ length: LEVEL_COUNTS.journey }, (_, index) => marksOn(saves, index + 1));
  return marks.indexOf(0) + 1 || marks.findIndex((each) => countStars(each) < STAR_KINDS.length) + 1 || 1;
}
