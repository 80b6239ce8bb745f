import type english from '../../en/play/duel-transcript';
import type { Translation } from '../../phrases';

export default {
  round: 'Round {number}',
  swords: { one: '{name} tira {count} espada', other: '{name} tira {count} espadas' },
  shields: { one: '{name} tira {count} escudo', other: '{name} tira {count} escudos' },
  damage: {
    one: '{name} sofre {damage} de dano e fica com {count} ponto',
    other: '{name} sofre {damage} de dano e fica com {count} pontos',
  },
  knockout: '{name} sofre {damage} de dano e fica sem pontos',
} satisfies Translation<typeof english>;
