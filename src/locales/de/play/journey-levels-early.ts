import type english from '../../en/play/journey-levels-early';
import type { Translation } from '../../phrases';

export default {
  'title 1': 'Schneckenspur',
  'idea 1': 'Folge den Punkten ins Schneckenhaus. Friss alle!',
  'title 2': 'Glücksklee',
  'idea 2': 'Ein Geist im Weg? Lauf andersherum.',
  'title 3': 'Fliegenpilz',
  'idea 3': 'Schnapp dir eine Pille und friss schnell die Geister!',
  'title 4': 'Schmetterling',
  'idea 4': 'Ein Geist jagt dich. Lock ihn um die Flügel!',
  'title 5': 'Kaninchenbau',
  'idea 5': 'Lauf über den Rand, und du landest im nächsten Bau.',
  'title 6': 'Dornbart',
  'idea 6': 'Weich aus, friss eine Pille und beiß zu. Dreimal!',
  'title 7': 'Langschläfer',
  'idea 7': 'Weck sie, nimm die Pille, dreh um und friss alle!',
  'title 8': 'Gutenachtschleife',
  'idea 8': 'Folgt dir ein Zug, weich zur Seite aus, nie zurück.',
  'title 9': 'Der lange Aufstieg',
  'idea 9': 'Führ alle zur Pille auf dem Gipfel. Dann friss sie!',
  'title 10': 'Mondsichel',
  'idea 10': 'Vorn der Jäger, hinten der Zug? Spar dafür die Pillen.',
  'title 11': 'Sanduhr',
  'idea 11': 'Dein Zug verstopft die Mitte. Nimm den Tunnel!',
  'title 12': 'Schlafmütze',
  'idea 12': 'Weck mindestens 3 und lass ihn in deinen Zug rasen!',
} satisfies Translation<typeof english>;
