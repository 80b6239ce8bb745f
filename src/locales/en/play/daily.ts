export default {
  share: '⇪ Share result',
  calendar: '📅 Past days',
  earlier: 'Previous month',
  later: 'Next month',
  longest: '🔥 Longest streak: {count}',
  startStreak: 'The same for everyone today. Play one to start a streak.',
  keepStreak: 'Play one today to add to it.',
  newIn: { one: 'New challenges within the hour', other: 'New challenges in {count} hours' },
  pastDay: 'A past day. Its results are kept, but add nothing to a streak.',
  best: 'Your best: {best}',
  solved: 'Solved',
  atPar: 'Solved at par',
} as const;
