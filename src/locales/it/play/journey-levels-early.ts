import type english from '../../en/play/journey-levels-early';
import type { Translation } from '../../phrases';

export default {
  'title 1': 'La chiocciola',
  'idea 1': 'Segui i punti dentro il guscio. Mangiali tutti!',
  'title 2': 'Quadrifoglio',
  'idea 2': 'Un fantasma tra i piedi? Gira dall’altro lato.',
  'title 3': 'Funghetto',
  'idea 3': 'Prendi una pillola, e mangia i fantasmi finché dura!',
  'title 4': 'Farfalla',
  'idea 4': 'Un fantasma ti caccia. Portalo a spasso tra le ali!',
  'title 5': 'Tana libera!',
  'idea 5': 'Esci dal bordo e sbuchi in un’altra tana.',
  'title 6': 'Spinone',
  'idea 6': 'Schiva la carica, prendi una pillola, mordi. Tre volte!',
  'title 7': 'Come ghiri',
  'idea 7': 'Svegliali, prendi la pillola, girati e mangiali tutti!',
  'title 8': 'Fiocco di nanna',
  'idea 8': 'Con un treno dietro, scarta di lato, mai indietro.',
  'title 9': 'La scalata',
  'idea 9': 'Portali tutti alla pillola in vetta, e buon appetito!',
  'title 10': 'Mezzaluna',
  'idea 10': 'Tra due fuochi? Tieni le pillole per quel momento.',
  'title 11': 'Clessidra',
  'idea 11': 'Il tuo treno tappa il centro. Passa dal tunnel!',
  'title 12': 'Ronfone',
  'idea 12': 'Svegliane 3 o più, e fallo finire contro il tuo treno!',
} satisfies Translation<typeof english>;
