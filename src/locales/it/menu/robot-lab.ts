import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  puzzles: 'Enigmi',
  endless: 'Infinito',
  bench: 'Officina',
  puzzle: 'Enigma',
  previousPuzzle: 'Enigma precedente',
  nextPuzzle: 'Prossimo enigma',
  starCount: '★ {count} su {total}',
  starsWon: 'Stelle: {count} su 2',
  'help easy': 'Facile: aiuti e anteprima di ogni carta',
  'help normal': 'Medio: anteprime, e aiuti dopo due tentativi',
  'help hard': 'Tosto: niente anteprima né posti in più',
  'about puzzles': 'Metti le carte, e i robot caricano il camion.',
  'about endless': 'Ogni volta un nuovo enigma. Trova la regola.',
  'about bench': 'Gioco libero con tre robot.',
  make: 'Crea enigma',
  open: 'Apri enigma',
} satisfies Translation<typeof english>;
