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
  eatBonus: '★ Mangia il bonus per nuovi punti!',
  eatRest: 'Mangia gli ultimi punti: arriva un bonus.',
  caught: 'Preso! Treno e combo sono persi.',
  target: 'Obiettivo',
  dailyTarget: 'Meta del giorno',
} satisfies Translation<typeof english>;
