export default {
  tip: 'Pass sleepers to wake them. Then eat your train with a pill ◉',
  timeLeft: 'Time left',
  multiplier: 'Multiplier',
  train: 'Train',
  timeUp: 'Time is up!',
  longestTrain: 'Train of {count}',
  summary: 'Longest train eaten: {count} · Best multiplier: ×{multiplier}',
} as const;
