import type english from '../../en/play/daily';
import type { Translation } from '../../phrases';

export default {
  share: '⇪ Compartilhar',
  calendar: '📅 Outros dias',
  earlier: 'Mês anterior',
  later: 'Próximo mês',
  longest: '🔥 Maior série: {count}',
  startStreak: 'Hoje, iguais para todos. Termine um e comece uma série.',
  keepStreak: 'Termine um hoje para aumentá-la.',
  newIn: { one: 'Novos desafios em até uma hora', other: 'Novos desafios em {count} horas' },
  pastDay: 'Um dia passado. Fica salvo, mas não soma à série.',
  best: 'Seu recorde: {best}',
  target: 'Meta: {target}',
  solved: 'Feito',
  atPar: 'Meta batida',
  prize: '{days} dias seguidos valem flores para usar nos três jogos.',
  toPrize: { one: 'Mais um dia vale flores.', other: 'Mais {count} dias valem flores.' },
} satisfies Translation<typeof english>;
