export default {
  about: '⏱ 3 minutes for points',
  tip: 'Follow the dots, grow a train, then eat it with a pill.',
  timeLeft: 'Time left',
  multiplier: 'Multiplier',
  train: 'Train',
  timeUp: 'Time is up!',
  longestTrain: 'Train of {count}',
  summary: 'Longest train eaten: {count} · Best multiplier: ×{multiplier}',
  highScores: '★ Rush: {course}',
  ruleTrails:
    'Three minutes for points. Clear one half, and a bonus item appears in the other. It lays the next trail.',
  ruleTrains: 'Each ghost of a train is worth more than the last, so leave the pill lying while the train grows.',
  ruleChain:
    'Dots raise the multiplier and the speed, and a few seconds without eating cost a step. Being caught costs every step, the train and two seconds.',
} as const;
