import type english from '../../en/play/duel-transcript';
import type { Translation } from '../../phrases';

// `trio-arcade dice` prints these lines, and they are fixed to the letter.
export default {
  round: 'Runde {number}',
  swords: { one: '{name} würfelt {count} Schwert', other: '{name} würfelt {count} Schwerter' },
  shields: { one: '{name} würfelt {count} Schild', other: '{name} würfelt {count} Schilde' },
  damage: {
    one: '{name} erleidet {damage} Schaden und besitzt noch {count} Punkt',
    other: '{name} erleidet {damage} Schaden und besitzt noch {count} Punkte',
  },
  knockout: '{name} erleidet {damage} Schaden und besitzt keine Punkte mehr',
} satisfies Translation<typeof english>;
