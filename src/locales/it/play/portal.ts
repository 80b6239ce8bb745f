import type english from '../../en/play/portal';
import type { Translation } from '../../phrases';

export default {
  refused: 'Questo sito conserva al massimo {megabytes} MB per te, quindi le ultime modifiche non sono salvate.',
  local:
    'Il tuo salvataggio supera {megabytes} MB, quindi resta in questo browser e non arriva più agli altri dispositivi.',
  'largest mazes': 'I tuoi labirinti occupano più spazio di tutto: eliminane alcuni.',
  'largest rounds': 'Le partite in sospeso occupano più spazio di tutto: finiscile o ricominciale.',
  'largest records': 'I tuoi record e programmi occupano più spazio di tutto.',
  saveFailed: 'Questo sito non è riuscito a salvare i tuoi progressi. Il gioco continua a provare.',
} satisfies Translation<typeof english>;
