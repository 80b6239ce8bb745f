import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Frôle les dormeurs, puis vise une pilule ◉',
  timeLeft: 'Temps',
  multiplier: 'Combo',
  train: 'Train',
  timeUp: 'Temps écoulé !',
  longestTrain: 'Train de {count}',
  summary: 'Plus long train mangé : {count} · Meilleur combo : ×{multiplier}',
  eatBonus: 'Mange {bonus} : les points reviennent !',
  eatRest: 'Mange les derniers points : un bonus arrive.',
  caught: 'Attrapé ! Train et combo sont perdus.',
  target: 'Objectif',
  dailyTarget: 'But du jour',
  keepEating: 'Mange sans arrêt : ×1 monte jusqu’à ×{top}.',
  bonus: 'le bonus',
} satisfies Translation<typeof english>;
