import type english from '../../en/play/duel-transcript';
import type { Translation } from '../../phrases';

export default {
  round: 'Turno {number}',
  swords: { one: '{name} tira {count} spada', other: '{name} tira {count} spade' },
  shields: { one: '{name} tira {count} scudo', other: '{name} tira {count} scudi' },
  damage: {
    one: '{name} incassa {damage} e resta con {count} punto',
    other: '{name} incassa {damage} e resta con {count} punti',
  },
  knockout: '{name} incassa {damage} e resta senza punti',
} satisfies Translation<typeof english>;
