import type english from '../../en/play/journey-levels-early';
import type { Translation } from '../../phrases';

export default {
  'title 1': 'Caracolito',
  'idea 1': 'Sigue los puntos hasta el centro. ¡Cómelos todos!',
  'title 2': 'El trébol',
  'idea 2': '¿Un fantasma en medio? Ve por el otro lado.',
  'title 3': 'Champiñón',
  'idea 3': '¡Toma una píldora y come fantasmas mientras dure!',
  'title 4': 'Mariposa',
  'idea 4': 'Un fantasma te persigue. ¡Maréalo por las alas!',
  'title 5': 'Madrigueras',
  'idea 5': 'Sal por el borde y asoma en otra madriguera.',
  'title 6': 'Zarzón',
  'idea 6': 'Esquívalo, come una píldora y muerde. ¡Tres veces!',
  'title 7': 'Dormilones',
  'idea 7': '¡Despiértalos, toma la píldora, gira y cómetelos!',
  'title 8': 'Lazo de pijama',
  'idea 8': 'Con un tren detrás, esquiva de lado, nunca hacia atrás.',
  'title 9': 'Cuesta arriba',
  'idea 9': 'Llévalos hasta la píldora de la cima, ¡y a comer!',
  'title 10': 'Media luna',
  'idea 10': '¿Peligro delante y tren detrás? Para eso son las píldoras.',
  'title 11': 'Tic, tac',
  'idea 11': 'Tu tren tapa el centro. ¡Da la vuelta por el túnel!',
  'title 12': 'Ronquidos',
  'idea 12': '¡Despierta a 3 o más y haz que embista a tu tren!',
} satisfies Translation<typeof english>;
