import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Réveille un train, et mange-le avec une pilule ◉',
  timeLeft: 'Temps',
  multiplier: 'Combo',
  train: 'Train',
  timeUp: 'Temps écoulé !',
  longestTrain: 'Train de {count}',
  summary: 'Plus long train mangé : {count} · Meilleur combo : ×{multiplier}',
  eatBonus: '★ Mange le bonus : les points reviennent !',
  eatRest: 'Mange les derniers points : un bonus arrive.',
  caught: 'Attrapé ! Train et combo sont perdus.',
  target: 'Objectif',
  dailyTarget: 'But du jour',
} satisfies Translation<typeof english>;
