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
} satisfies Translation<typeof english>;
