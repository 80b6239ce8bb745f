import type english from '../../en/play/puzzles-faults';
import type { Translation } from '../../phrases';

export default {
  'too-large': 'Il file supera i 256 kB.',
  'not-text': 'Non è un file di testo.',
  empty: 'Il file è vuoto.',
  'not-json': 'JSON non valido: {detail}',
  'not-one-puzzle': 'Il file deve contenere un enigma: un oggetto con "cards" e "tests", non un elenco.',
  'missing-field': 'Manca il campo {field}.',
  'unknown-field': 'Il campo {field} non esiste.',
  'repeated-field': 'Il campo {field} c’è due volte, scritto in modi diversi.',
  'unknown-card': 'Il campo {field} è errato. La carta {value} non esiste.',
  'empty-field': 'Il campo {field} è errato. Non può essere vuoto.',
  'too-many': 'Il campo {field} è errato. Ammette al massimo {limit} voci.',
  'out-of-range': 'Il campo {field} è errato. Deve andare da -{limit} a {limit}.',
  'wrong-field': 'Il campo {field} è errato. {detail}',
  unsolvable: 'Enigma impossibile: nessun programma con queste carte supera tutti i test.',
  'out-of-reach': 'Enigma impossibile: nessun programma con queste carte dà ciò che chiede {field}.',
  'too-hard': 'Nessuna soluzione fino a {limit} carte, dove la ricerca ha raggiunto il limite.',
  'needs-no-cards': 'Niente da risolvere: basta già una fila vuota.',
  'unknown-keys': 'Ignorato, forse scritto male: {keys}',
} satisfies Translation<typeof english>;
