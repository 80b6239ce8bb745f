import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Sfiora i dormiglioni, poi prendi la pillola ◉',
  timeLeft: 'Tempo',
  multiplier: 'Combo',
  train: 'Treno',
  timeUp: 'Tempo scaduto!',
  longestTrain: 'Treno da {count}',
  summary: 'Treno più lungo mangiato: {count} · Combo migliore: ×{multiplier}',
  eatBonus: 'Mangia {bonus} per nuovi punti!',
  eatRest: 'Mangia gli ultimi punti: arriva un bonus.',
  caught: 'Preso! Treno e combo sono persi.',
  target: 'Obiettivo',
  dailyTarget: 'Meta del giorno',
  keepEating: 'Mangia senza sosta: ×1 sale fino a ×{top}.',
  bonus: 'il bonus',
} satisfies Translation<typeof english>;
