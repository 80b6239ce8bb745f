export default {
  tip: 'Wake a train of sleepers, then eat it with a pill ◉',
  timeLeft: 'Time left',
  multiplier: 'Multiplier',
  train: 'Train',
  timeUp: 'Time is up!',
  longestTrain: 'Train of {count}',
  summary: 'Longest train eaten: {count} · Best multiplier: ×{multiplier}',
  eatBonus: '★ Eat the bonus for new dots!',
  eatRest: 'Eat the last dots, and a bonus appears.',
  caught: 'Caught! Train and multiplier are lost.',
  target: 'Target',
  dailyTarget: 'Daily target',
} as const;
