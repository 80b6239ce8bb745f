import type english from '../../en/play/saving';
import type { Translation } from '../../phrases';

export default {
  unfinished: 'Tienes una partida a medias.',
  'playingOn round': 'Si juegas esta, se descarta.',
  'playingOn loss': 'Si juegas esta, cuenta como derrota.',
  'playingOn score': 'Si juegas esta, acaba con {score} puntos.',
  'gaveUp loss': 'Tu partida a medias cuenta como derrota.',
  'gaveUp score': 'Tu partida a medias acaba con {score} puntos.',
  cannotContinue: 'No se puede seguir esa partida: está dañada, dura más de dos horas o es de una versión más nueva.',
  takenOver: 'Esa partida se siguió o se abandonó en otra pestaña.',
  exportNow: '⚠ No queda espacio, así que no se guardó. Exportar…',
  continueIt: '▶ Seguir aquella',
} satisfies Translation<typeof english>;
