import type english from '../../en/play/host';
import type { Translation } from '../../phrases';

export default {
  saveLate: 'Este site ainda não enviou seu progresso. Pode jogar: o que você fizer será somado quando ele chegar.',
  noScores: 'Placar vazio',
  you: 'Você',
  pack: 'Fases extras',
  packMazes: 'Labirintos',
  packPuzzles: 'Enigmas',
  nextInPack: 'Próxima fase',
} satisfies Translation<typeof english>;
