// The campaign as the map shows it: one room for each chapter.
import type { PuzzleSummary } from '../../domain/robot-lab/campaign-puzzle';
import type { Saves } from '../saves/saves';
import { OPENING_SEEN } from './factory.slots';
import { starsOf } from './progress';
import { PLAY_ORDER } from './puzzle-list';

export type Room = PuzzleSummary['chapter'];
type Placed = Pick<PuzzleSummary, 'id' | 'chapter'>;

export function puzzlesIn(room: Room): PuzzleSummary[] {
  return PLAY_ORDER.filter(({ chapter }) => chapter === room);
}

/** Its room and its place there, such as `2-3`. Its number would jump about, since new puzzles stand between old ones. */
export function signOf({ id, chapter }: Placed): string {
  return `${chapter}-${puzzlesIn(chapter).findIndex((each) => each.id === id) + 1}`;
}

export function starsIn(saves: Saves, room: Room): { count: number; total: number } {
  const puzzles = puzzlesIn(room);
  return { count: puzzles.reduce((sum, { id }) => sum + starsOf(saves, id), 0), total: puzzles.length * 2 };
}

export function puzzleAfter({ id }: Placed): PuzzleSummary | undefined {
  return PLAY_ORDER[PLAY_ORDER.findIndex((each) => each.id === id) + 1];
}

/** The number of the first puzzle that is unsolved, or else lacks a star. */
export function firstUnsolved(saves: Saves): number {
  const firstUnder = (stars: number) => PLAY_ORDER.find(({ id }) => starsOf(saves, id) < stars);
  return (firstUnder(1) ?? firstUnder(2))?.number ?? 1;
}

/** A player who has solved something in a room is past its opening. */
export function isOpeningDue(saves: Saves, room: Room): boolean {
  return !saves.entry(OPENING_SEEN, String(room)).get() && starsIn(saves, room).count === 0;
}

/** Past the first room: the player has solved neither the puzzle before this one nor any in its room. */
export function hasJumpedTo(saves: Saves, { id, chapter }: Placed): boolean {
  const before = PLAY_ORDER[PLAY_ORDER.findIndex((each) => each.id === id) - 1];
  return chapter > 1 && starsOf(saves, before?.id ?? id) === 0 && starsIn(saves, chapter).count === 0;
}

/** Whether this is the only unsolved puzzle of its room. */
export function isLastInRoom(saves: Saves, { id, chapter }: Placed): boolean {
  return puzzlesIn(chapter).every((each) => (each.id === id) === (starsOf(saves, each.id) === 0));
}

/** Where play goes on from a complete room: at the next unsolved puzzle, or else at one that was left behind. */
export function unsolvedAfter(saves: Saves, room: Room): PuzzleSummary | undefined {
  const unsolved = PLAY_ORDER.filter(({ id }) => starsOf(saves, id) === 0);
  return unsolved.find(({ chapter }) => chapter > room) ?? unsolved[0];
}
