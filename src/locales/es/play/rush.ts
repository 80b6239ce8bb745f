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
} satisfies Translation<typeof english>;
