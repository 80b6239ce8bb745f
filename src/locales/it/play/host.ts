import type english from '../../en/play/host';
import type { Translation } from '../../phrases';

export default {
  saveLate: 'Il sito non ha ancora inviato il salvataggio. Puoi giocare: i progressi si aggiungeranno al suo arrivo.',
  noScores: 'Nessun punteggio',
  you: 'Tu',
  pack: 'Extra',
  packMazes: 'Labirinti',
  packPuzzles: 'Enigmi',
  nextInPack: 'Prossimo livello',
} satisfies Translation<typeof english>;
