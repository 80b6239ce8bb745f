import type english from '../../en/play/daily';
import type { Translation } from '../../phrases';

export default {
  share: '⇪ Compartir',
  calendar: '📅 Otros días',
  earlier: 'Mes anterior',
  later: 'Mes siguiente',
  longest: '🔥 Mejor racha: {count}',
  startStreak: 'Hoy, iguales para todos. Acaba uno y empieza una racha.',
  keepStreak: 'Acaba uno hoy para alargarla.',
  newIn: { one: 'Retos nuevos en menos de una hora', other: 'Retos nuevos en {count} horas' },
  pastDay: 'Un día pasado. Se guarda, pero no suma a la racha.',
  best: 'Tu récord: {best}',
  target: 'Meta: {target}',
  solved: 'Hecho',
  atPar: 'Meta cumplida',
  prize: 'Con {days} días seguidos ganas flores para lucir en los tres juegos.',
  toPrize: { one: 'Un día más y ganas flores.', other: '{count} días más y ganas flores.' },
} satisfies Translation<typeof english>;
