import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Passe pelos dorminhocos e pegue a pílula ◉',
  timeLeft: 'Tempo',
  multiplier: 'Combo',
  train: 'Trem',
  timeUp: 'Acabou o tempo!',
  longestTrain: 'Trem de {count}',
  summary: 'Maior trem comido: {count} · Melhor combo: ×{multiplier}',
  eatBonus: 'Coma {bonus} para ter mais pontos!',
  eatRest: 'Coma os últimos pontos e surge um bônus.',
  caught: 'Pego! Você perde o trem e o combo.',
  target: 'Meta',
  dailyTarget: 'Meta do dia',
  keepEating: 'Coma sem parar: o ×1 sobe até ×{top}.',
  bonus: 'o bônus',
} satisfies Translation<typeof english>;
