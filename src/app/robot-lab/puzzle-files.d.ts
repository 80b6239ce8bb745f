// Both are made from levels/robot-lab/ by the build, in the order of the puzzles' numbers.
declare module 'virtual:puzzles' {
  const puzzles: readonly import('../../domain/robot-lab/campaign-puzzle').CampaignPuzzle[];
  export default puzzles;
}

declare module 'virtual:puzzles.list' {
  const summaries: readonly import('../../domain/robot-lab/campaign-puzzle').PuzzleSummary[];
  export default summaries;
}
