import type english from '../../en/menu/robot-lab';
import type { Translation } from '../../phrases';

export default {
  title: 'RobotLab',
  puzzles: 'Enigmas',
  endless: 'Sem fim',
  bench: 'Oficina',
  puzzle: 'Enigma',
  previousPuzzle: 'Enigma anterior',
  nextPuzzle: 'Próximo enigma',
  starCount: '★ {count} de {total}',
  starsWon: 'Estrelas: {count}/2',
  'help easy': 'Fácil: dicas e prévia de cada carta',
  'help normal': 'Normal: prévias, depois dicas',
  'help hard': 'Difícil: sem prévia nem vaga extra',
  'about puzzles': 'Ponha cartas, e os robôs enchem o caminhão.',
  'about endless': 'Sempre um enigma novo. Ache a regra.',
  'about bench': 'Jogo livre com três robôs.',
  make: 'Criar enigma',
  open: 'Abrir enigma',
} satisfies Translation<typeof english>;
