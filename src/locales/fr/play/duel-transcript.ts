import type english from '../../en/play/duel-transcript';
import type { Translation } from '../../phrases';

export default {
  round: 'Tour {number}',
  swords: { one: '{name} obtient {count} épée', other: '{name} obtient {count} épées' },
  shields: { one: '{name} obtient {count} bouclier', other: '{name} obtient {count} boucliers' },
  damage: {
    one: '{name} encaisse {damage} et garde {count} point',
    other: '{name} encaisse {damage} et garde {count} points',
  },
  knockout: '{name} encaisse {damage} et n’a plus de points',
} satisfies Translation<typeof english>;
