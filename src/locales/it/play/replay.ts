import type english from '../../en/play/replay';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Non è un replay di Trio Arcade.',
  'unknown-game': 'Il replay è di un gioco o modo che questa versione non ha.',
  'replay-too-long': 'Il replay supera il limite: due ore, e meno su un labirinto oltre le 64x64 caselle.',
  'replay-unfinished': 'Le mosse del replay non chiudono la partita dove indicato.',
  replay: '◎ Replay',
  watch: 'Guarda il replay',
  share: 'Condividi il replay',
  cannotPlay: 'Replay non riproducibile',
  checking: 'Controllo il replay…',
  play: 'Avvia il replay',
  stop: 'Ferma il replay',
  back: 'Indietro',
  on: 'Avanti',
  yourTurn: '⚑ Tocca a te',
  toResult: '✓ Esito',
  atSpeed: 'Velocità {speed}%',
  theEnd: 'Fine',
  open: 'Apri un replay',
  aboutOpen: 'Incolla il codice o il link di un replay di uno dei giochi, o apri il suo file.',
  position: 'Punto',
  speed: 'Ritmo: {speed}×',
} satisfies Translation<typeof english>;
