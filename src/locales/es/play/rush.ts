import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Roza dormilones y cómelos con píldora ◉',
  timeLeft: 'Quedan',
  multiplier: 'Combo',
  train: 'Tren',
  timeUp: '¡Tiempo!',
  longestTrain: 'Tren de {count}',
  summary: 'Mayor tren comido: {count} · Mejor combo: ×{multiplier}',
  eatBonus: '¡Come {bonus} y salen más puntos!',
  eatRest: 'Come los últimos puntos y sale un premio.',
  caught: '¡Atrapado! Pierdes el tren y el combo.',
  target: 'Meta',
  dailyTarget: 'Meta del día',
  keepEating: 'Come sin parar: el ×1 sube hasta ×{top}.',
  bonus: 'el premio',
} satisfies Translation<typeof english>;
