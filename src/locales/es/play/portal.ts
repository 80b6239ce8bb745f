import type english from '../../en/play/portal';
import type { Translation } from '../../phrases';

export default {
  refused: 'Este sitio guarda como máximo {megabytes} MB para ti, así que tus últimos cambios no se han guardado.',
  local:
    'Tus datos superan {megabytes} MB, así que se quedan en este navegador y ya no llegan a tus otros dispositivos.',
  'largest mazes': 'Tus laberintos son lo que más ocupa: borra algunos.',
  'largest rounds': 'Las partidas sin terminar son lo que más ocupa: termínalas o reinícialas.',
  'largest records': 'Tus récords y programas son lo que más ocupa.',
  saveFailed: 'Este sitio no ha podido guardar tu progreso. El juego sigue intentándolo.',
} satisfies Translation<typeof english>;
