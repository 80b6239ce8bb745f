import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  puzzles: 'Rätsel',
  endless: 'Endlos',
  bench: 'Werkbank',
  puzzle: 'Rätsel',
  previousPuzzle: 'Voriges Rätsel',
  nextPuzzle: 'Nächstes Rätsel',
  starCount: '★ {count} von {total}',
  starsWon: 'Sterne: {count} von 2',
  'help easy': 'Leicht: Tipps und Vorschau',
  'help normal': 'Normal: Vorschau, später Tipps',
  'help hard': 'Schwer: ohne Vorschau und Reserve',
  'about puzzles': 'Leg Karten, und die Roboter beladen den Laster.',
  'about endless': 'Immer ein neues Rätsel. Finde seine Regel.',
  'about bench': 'Freies Spiel mit drei Robotern.',
  make: 'Rätsel bauen',
  open: 'Rätsel öffnen',
} satisfies Translation<typeof english>;
