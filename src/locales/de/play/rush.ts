import type english from '../../en/play/rush';
import type { Translation } from '../../phrases';

export default {
  about: '⏱ 3 Minuten um Punkte',
  tip: 'Sammle einen Zug, und friss ihn mit der Pille.',
  timeLeft: 'Restzeit',
  multiplier: 'Faktor',
  train: 'Zug',
  timeUp: 'Die Zeit ist um!',
  longestTrain: 'Zug aus {count}',
  summary: 'Längster gefressener Zug: {count} · Bester Faktor: ×{multiplier}',
  highScores: '★ Rush: {course}',
  ruleTrails:
    'Drei Minuten um Punkte. Räum eine Hälfte, dann erscheint in der anderen ein Bonus. Er legt die nächste Spur.',
  ruleTrains: 'Jeder Geist im Zug bringt mehr als der vorige. Lass die Pille also liegen, solange der Zug wächst.',
  ruleChain:
    'Punkte steigern Faktor und Tempo, ein paar Sekunden ohne Futter kosten eine Stufe. Wirst du erwischt, kostet das alle Stufen, den Zug und zwei Sekunden.',
} satisfies Translation<typeof english>;
