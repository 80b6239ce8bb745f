import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Streif Schläfer, und friss sie mit der Pille ◉',
  timeLeft: 'Restzeit',
  multiplier: 'Faktor',
  train: 'Zug',
  timeUp: 'Die Zeit ist um!',
  longestTrain: 'Zug aus {count}',
  summary: 'Längster gefressener Zug: {count} · Bester Faktor: ×{multiplier}',
  eatBonus: 'Friss {bonus} für neue Punkte!',
  eatRest: 'Friss die letzten Punkte, dann kommt ein Bonus.',
  caught: 'Erwischt! Zug und Multiplikator sind weg.',
  target: 'Ziel',
  dailyTarget: 'Tagesziel',
  keepEating: 'Friss ohne Pause: ×1 wächst bis ×{top}.',
  bonus: 'den Bonus',
} satisfies Translation<typeof english>;
