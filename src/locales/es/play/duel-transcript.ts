import type english from '../../en/play/duel-transcript';
import type { Translation } from '../../phrases';

export default {
  round: 'Ronda {number}',
  swords: { one: '{name} saca {count} espada', other: '{name} saca {count} espadas' },
  shields: { one: '{name} saca {count} escudo', other: '{name} saca {count} escudos' },
  damage: {
    one: '{name} recibe {damage} de daño y le queda {count} punto',
    other: '{name} recibe {damage} de daño y le quedan {count} puntos',
  },
  knockout: '{name} recibe {damage} de daño y se queda sin puntos',
} satisfies Translation<typeof english>;
