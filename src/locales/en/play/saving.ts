export default {
  unfinished: 'You have an unfinished round.',
  'playingOn round': 'Playing this one drops it.',
  'playingOn loss': 'Playing this one counts it as a loss.',
  'playingOn score': 'Playing this one ends it at {score} points.',
  'gaveUp loss': 'Your unfinished match counts as a loss.',
  'gaveUp score': 'Your unfinished game ends at {score} points.',
  cannotContinue: 'That round cannot be continued: it is damaged, over two hours long, or from a newer version.',
  takenOver: 'That round was continued or given up in another tab.',
  exportNow: '⚠ Storage is full, so this is not saved. Export…',
  continueIt: '▶ Continue that one',
} as const;
