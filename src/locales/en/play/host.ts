export default {
  saveLate: 'This site has not sent your saved progress yet. You can play: what you do is added when it arrives.',
  noScores: 'No scores yet',
  you: 'You',
  pack: 'Extra levels',
  packMazes: 'Mazes',
  packPuzzles: 'Puzzles',
  nextInPack: 'Next level',
} as const;
