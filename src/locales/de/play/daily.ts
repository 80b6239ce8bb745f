import type english from '../../en/play/daily';
import type { Translation } from '../../phrases';

export default {
  share: '⇪ Ergebnis teilen',
  calendar: '📅 Frühere Tage',
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',
  longest: '🔥 Längste Serie: {count}',
  startStreak: 'Heute für alle gleich. Beende eine, und deine Serie beginnt.',
  keepStreak: 'Beende heute eine, und sie wächst.',
  newIn: { one: 'Neue Aufgaben in unter einer Stunde', other: 'Neue Aufgaben in {count} Stunden' },
  pastDay: 'Ein früherer Tag. Ergebnisse zählen, aber nicht für die Serie.',
  best: 'Dein Bestes: {best}',
  target: 'Ziel: {target}',
  solved: 'Gelöst',
  atPar: 'Mit zwei Sternen',
  prize: '{days} Tage in Folge bringen Blumenschmuck für alle drei Spiele.',
  toPrize: { one: 'Noch ein Tag bis zu den Blumen.', other: 'Noch {count} Tage bis zu den Blumen.' },
} satisfies Translation<typeof english>;
