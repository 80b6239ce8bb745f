import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Sveglia un treno e mangialo con una pillola ◉',
  timeLeft: 'Tempo',
  multiplier: 'Combo',
  train: 'Treno',
  timeUp: 'Tempo scaduto!',
  longestTrain: 'Treno da {count}',
  summary: 'Treno più lungo mangiato: {count} · Combo migliore: ×{multiplier}',
} satisfies Translation<typeof english>;
