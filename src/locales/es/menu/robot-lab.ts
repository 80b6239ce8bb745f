import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  puzzles: 'Puzles',
  endless: 'Sin fin',
  bench: 'Taller',
  puzzle: 'Puzle',
  previousPuzzle: 'Puzle anterior',
  nextPuzzle: 'Puzle siguiente',
  starCount: '★ {count} de {total}',
  starsWon: 'Estrellas: {count}/2',
  'help easy': 'Fácil: pistas y vista previa de cada carta',
  'help normal': 'Normal: vista previa, luego pistas',
  'help hard': 'Difícil: a ciegas, sin huecos extra',
  'about puzzles': 'Pon cartas y los robots llenan el camión.',
  'about endless': 'Siempre un puzle nuevo. Halla su regla.',
  'about bench': 'Juego libre con tres robots.',
  make: 'Crear puzle',
  open: 'Abrir puzle',
} satisfies Translation<typeof english>;
