import type english from '../../en/play/replay';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Esto no es un replay de Trio Arcade.',
  'unknown-game': 'El replay es de un juego o modo que esta versión no tiene.',
  'replay-too-long': 'El replay supera el límite: dos horas, y menos en laberintos de más de 64x64 casillas.',
  'replay-unfinished': 'Las jugadas de este replay no terminan la partida donde él indica.',
  replay: '◎ Replay',
  watch: 'Ver el replay',
  share: 'Compartir replay',
  cannotPlay: 'No se puede ver este replay',
  checking: 'Revisando el replay…',
  play: 'Reproducir',
  stop: 'Detener',
  back: 'Retroceder',
  on: 'Adelantar',
  yourTurn: '⚑ Te toca',
  toResult: '✓ Balance',
  atSpeed: 'Ritmo: {speed}%',
  theEnd: 'Fin',
  open: 'Abrir un replay',
  aboutOpen: 'Pega el código o el link de un replay de cualquier juego, o abre su archivo.',
  position: 'Posición',
  speed: 'Ritmo: {speed}×',
} satisfies Translation<typeof english>;
