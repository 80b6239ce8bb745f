import summaries from 'virtual:puzzles.list';

/** The campaign without its cards and tests, which is all that the menu has to load. */
export const PUZZLE_LIST = summaries;
export const CHAPTERS = [...new Set(PUZZLE_LIST.map(({ chapter }) => chapter))].sort();
/** Every puzzle is open from the start. */
export const PUZZLE_LEVELS = PUZZLE_LIST.map(() => true);
