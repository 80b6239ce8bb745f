import summaries from 'virtual:puzzles.list';

/** The campaign without its cards and tests, which is all that the menu has to load. */
export const PUZZLE_LIST = summaries;
/** The same in the order of play: by chapter, with later puzzles standing between earlier numbers. */
export const PLAY_ORDER = PUZZLE_LIST.toSorted((one, other) => one.place - other.place);
export const CHAPTERS = [...new Set(PUZZLE_LIST.map(({ chapter }) => chapter))].sort();
/** Every puzzle is open from the start. */
export const PUZZLE_LEVELS = PUZZLE_LIST.map(() => true);
