export default {
  bronze: 'Bronze',
  silver: 'Silver',
  gold: 'Gold',
  gained: 'New medal: {medal}',
  next: '{medal} at {time}',
} as const;
