export default {
  round: 'Round {number}',
  swords: { one: '{name} rolls {count} sword', other: '{name} rolls {count} swords' },
  shields: { one: '{name} rolls {count} shield', other: '{name} rolls {count} shields' },
  damage: {
    one: '{name} takes {damage} damage and has {count} point left',
    other: '{name} takes {damage} damage and has {count} points left',
  },
  knockout: '{name} takes {damage} damage and has no points left',
} as const;
