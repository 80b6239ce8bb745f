import type english from '../../en/play/replay';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Isto não é um replay do Trio Arcade.',
  'unknown-game': 'O replay é de um jogo ou modo que esta versão não tem.',
  'replay-too-long': 'O replay passa do limite: duas horas, e menos em labirintos acima de 64x64 casas.',
  'replay-unfinished': 'As jogadas deste replay não terminam a partida onde ele diz.',
  replay: '◎ Replay',
  watch: 'Ver o replay',
  share: 'Enviar o replay',
  cannotPlay: 'Não dá para ver este replay',
  checking: 'Conferindo o replay…',
  play: 'Reproduzir',
  stop: 'Parar',
  back: 'Voltar',
  on: 'Avançar',
  yourTurn: '⚑ Sua vez',
  toResult: '✓ Placar',
  atSpeed: 'Ritmo: {speed}%',
  theEnd: 'Fim',
  open: 'Abrir um replay',
  aboutOpen: 'Cole o código ou o link de um replay de qualquer jogo, ou abra o arquivo.',
  position: 'Posição',
  speed: 'Ritmo: {speed}×',
} satisfies Translation<typeof english>;
