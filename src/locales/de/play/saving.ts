import type english from '../../en/play/saving';
import type { Translation } from '../../phrases';

export default {
  unfinished: 'Eine Runde ist noch offen.',
  'playingOn round': 'Spielst du hier, verfällt sie.',
  'playingOn loss': 'Spielst du hier, gilt sie als verloren.',
  'playingOn score': 'Spielst du hier, endet sie mit {score} Punkten.',
  'gaveUp loss': 'Deine offene Partie gilt als verloren.',
  'gaveUp score': 'Dein offenes Spiel endet mit {score} Punkten.',
  cannotContinue:
    'Die Runde lässt sich nicht fortsetzen: Sie ist beschädigt, über zwei Stunden lang oder aus einer neueren Version.',
  takenOver: 'Die Runde wurde in einem anderen Tab fortgesetzt oder aufgegeben.',
  exportNow: '⚠ Speicher voll, nicht gesichert. Exportieren…',
  continueIt: '▶ Offene fortsetzen',
} satisfies Translation<typeof english>;
