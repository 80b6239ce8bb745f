import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  tagline: 'Karten legen. Roboter lenken.',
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
  aboutBench: 'Freies Spiel: Schalt einen Roboter ein, gib ihm Zahlen und sieh zu.',
} satisfies Translation<typeof english>;
