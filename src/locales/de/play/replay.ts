import type english from '../../en/play/replay';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Das ist keine Aufzeichnung von Trio Arcade.',
  'unknown-game': 'Die Aufzeichnung stammt aus einem Spiel oder Modus, der hier fehlt.',
  'replay-too-long': 'Die Aufzeichnung ist zu lang. Erlaubt sind zwei Stunden, bei über 64x64 Feldern weniger.',
  'replay-unfinished': 'Die Züge dieser Aufzeichnung beenden die Runde nicht an der angegebenen Stelle.',
  replay: '◎ Replay',
  watch: 'Aufzeichnung ansehen',
  share: 'Aufzeichnung teilen',
  cannotPlay: 'Die Aufzeichnung lässt sich nicht abspielen',
  checking: 'Aufzeichnung wird geprüft…',
  play: 'Aufzeichnung abspielen',
  stop: 'Aufzeichnung anhalten',
  back: 'Zurückspringen',
  on: 'Vorspringen',
  yourTurn: '⚑ Jetzt du',
  toResult: '✓ Ergebnis',
  atSpeed: 'Bei {speed}% Tempo',
  theEnd: 'Ende',
  open: 'Aufzeichnung öffnen',
  aboutOpen: 'Füg Code oder Link einer Aufzeichnung ein, oder öffne ihre Datei.',
  position: 'Position',
  speed: 'Tempo: {speed}×',
} satisfies Translation<typeof english>;
