import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Acorde um trem e devore com uma pílula ◉',
  timeLeft: 'Tempo',
  multiplier: 'Combo',
  train: 'Trem',
  timeUp: 'Acabou o tempo!',
  longestTrain: 'Trem de {count}',
  summary: 'Maior trem comido: {count} · Melhor combo: ×{multiplier}',
  eatBonus: '★ Coma o bônus para ter mais pontos!',
  eatRest: 'Coma os últimos pontos e surge um bônus.',
  caught: 'Pego! Você perde o trem e o combo.',
  target: 'Meta',
  dailyTarget: 'Meta do dia',
} satisfies Translation<typeof english>;
