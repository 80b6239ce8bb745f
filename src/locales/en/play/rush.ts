export default {
  tip: 'Follow the dots, grow a train, then eat it with a pill.',
  timeLeft: 'Time left',
  multiplier: 'Multiplier',
  train: 'Train',
  timeUp: 'Time is up!',
  longestTrain: 'Train of {count}',
  summary: 'Longest train eaten: {count} · Best multiplier: ×{multiplier}',
} as const;
