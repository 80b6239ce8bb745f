import puzzles from 'virtual:puzzles';

/** The campaign, with each puzzle's cards and tests. */
export const PUZZLES = puzzles;
