import type english from '../../en/play/host';
import type { Translation } from '../../phrases';

export default {
  saveLate:
    'Diese Seite hat deinen Spielstand noch nicht geschickt. Spiel ruhig los: Was du schaffst, kommt dann dazu.',
  noScores: 'Noch keine Ergebnisse',
  you: 'Du',
  pack: 'Extra-Level',
  packMazes: 'Labyrinthe',
  packPuzzles: 'Rätsel',
  nextInPack: 'Nächstes Level',
} satisfies Translation<typeof english>;
