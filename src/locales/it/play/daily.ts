import type english from '../../en/play/daily';
import type { Translation } from '../../phrases';

export default {
  share: '⇪ Condividi',
  calendar: '📅 Archivio',
  earlier: 'Mese precedente',
  later: 'Mese seguente',
  longest: '🔥 Serie record: {count}',
  startStreak: 'Oggi uguali per tutti. Finiscine una e inizia una serie.',
  keepStreak: 'Finiscine una oggi per allungarla.',
  newIn: { one: 'Nuove sfide entro un’ora', other: 'Nuove sfide tra {count} ore' },
  pastDay: 'Un giorno passato. I risultati restano, ma non fanno serie.',
  best: 'Tuo record: {best}',
  target: 'Obiettivo: {target}',
  solved: 'Risolto',
  atPar: 'Con due stelle',
  prize: 'Con {days} giorni di fila vinci fiori da indossare nei tre giochi.',
  toPrize: { one: 'Ancora un giorno per i fiori.', other: 'Ancora {count} giorni per i fiori.' },
} satisfies Translation<typeof english>;
