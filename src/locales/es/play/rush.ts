import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Despierta un tren y cómetelo con una píldora ◉',
  timeLeft: 'Quedan',
  multiplier: 'Combo',
  train: 'Tren',
  timeUp: '¡Tiempo!',
  longestTrain: 'Tren de {count}',
  summary: 'Mayor tren comido: {count} · Mejor combo: ×{multiplier}',
  eatBonus: '★ ¡Come el premio y salen más puntos!',
  eatRest: 'Come los últimos puntos y sale un premio.',
  caught: '¡Atrapado! Pierdes el tren y el combo.',
  target: 'Meta',
  dailyTarget: 'Meta del día',
} satisfies Translation<typeof english>;
