import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  puzzles: 'Énigmes',
  endless: 'Infini',
  bench: 'Atelier',
  puzzle: 'Énigme',
  previousPuzzle: 'Énigme précédente',
  nextPuzzle: 'Énigme suivante',
  starCount: '★ {count} sur {total}',
  starsWon: 'Étoiles : {count} sur 2',
  'help easy': 'Facile : indices et aperçu de chaque carte',
  'help normal': 'Normal : aperçus, indices après deux essais',
  'help hard': 'Dur : ni aperçu ni case en plus',
  'about puzzles': 'Pose des cartes, les robots chargent le camion.',
  'about endless': 'Toujours une énigme neuve. Trouve sa règle.',
  'about bench': 'Jeu libre avec trois robots.',
  make: 'Créer une énigme',
  open: 'Ouvrir une énigme',
} satisfies Translation<typeof english>;
