export default {
  tip: 'Wake a train of sleepers, then eat it with a pill ◉',
  timeLeft: 'Time left',
  multiplier: 'Multiplier',
  train: 'Train',
  timeUp: 'Time is up!',
  longestTrain: 'Train of {count}',
  summary: 'Longest train eaten: {count} · Best multiplier: ×{multiplier}',
} as const;
