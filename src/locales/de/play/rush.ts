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
} satisfies Translation<typeof english>;
