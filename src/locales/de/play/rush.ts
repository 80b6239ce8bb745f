import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  tip: 'Weck einen Zug, und friss ihn mit der Pille ◉',
  timeLeft: 'Restzeit',
  multiplier: 'Faktor',
  train: 'Zug',
  timeUp: 'Die Zeit ist um!',
  longestTrain: 'Zug aus {count}',
  summary: 'Längster gefressener Zug: {count} · Bester Faktor: ×{multiplier}',
  eatBonus: '★ Friss den Bonus für neue Punkte!',
  eatRest: 'Friss die letzten Punkte, dann kommt ein Bonus.',
  caught: 'Erwischt! Zug und Multiplikator sind weg.',
  target: 'Ziel',
  dailyTarget: 'Tagesziel',
} satisfies Translation<typeof english>;
