import type english from '../../en/play/host';
import type { Translation } from '../../phrases';

export default {
  saveLate: 'Este sitio aún no ha enviado tu progreso. Puedes jugar: lo que hagas se sumará cuando llegue.',
  noScores: 'Aún no hay récords',
  you: 'Tú',
  pack: 'Más niveles',
  packMazes: 'Laberintos',
  packPuzzles: 'Puzles',
  nextInPack: 'Próximo nivel',
} satisfies Translation<typeof english>;
