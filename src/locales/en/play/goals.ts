// Each follows "Next goal" on a result, and has room for one line.
export default {
  next: 'Next goal',
  firstStar: 'Clear this level for its first star.',
  unhurt: 'Lose no heart here, for another star.',
  quick: 'Finish in under {seconds} s, for another star.',
  boss: 'Beat the boss, {boss}.',
  toBoss: { one: 'Clear one more level to face {boss}.', other: 'Clear {count} more levels to face {boss}.' },
  score: 'Score more than {score}.',
  medal: 'Finish in {time} to win {medal}.',
  time: 'Finish in under {time}.',
  firstTime: 'Eat every dot to set a record.',
  opponent: 'Beat {name} on {difficulty}.',
  room: { one: 'Solve the last puzzle in this room.', other: 'Solve {count} more puzzles in this room.' },
  nextRoom: 'Open a new room: {room}.',
  endless: 'Earn two stars on {difficulty}.',
  today: { one: 'Finish one more of today’s challenges.', other: 'Finish {count} daily challenges today.' },
  tomorrow: 'Play a challenge tomorrow, for day {day} of your streak.',
} as const;
