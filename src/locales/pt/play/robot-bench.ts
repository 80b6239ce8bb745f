import type english from '../../en/play/robot-bench';
import type { Translation } from '../../phrases';

export default {
  robot: 'Robô',
  id: 'Nº de série {id}',
  numbers: 'Números',
  shuffle: 'Sortear',
  enterNumbers: 'Até 12 inteiros',
  lastLine: 'Disse',
  lastException: 'Último alarme',
  'about r2d2': 'Ordena as caixas do menor ao maior. Fala assim: 1,2,3',
  'about c3po': 'Ordena as caixas do maior ao menor. Fala assim: 3;2;1',
  'about nexus6': 'Dorme feito pedra. Nem o botão a acorda.',
  addMagic: 'Ponha um 42',
  toTry: 'Para testar',
  'try wake': 'Acorde um robô com Liga.',
  'try sort': 'Aperte Pensa e veja-o ordenar.',
  'try speak': 'Faça-o ler as caixas.',
  'try reverse': 'Leve a maior caixa para a frente.',
  'try crash': 'Trave um robô com um 42.',
  'try pris': 'Tente Liga na Pris.',
  'earlier magic': 'Antes, {robot} viu um 42 e travou.',
  'earlier off': 'Antes, {robot} dormia e perdeu uma ordem.',
  codeName: 'Em programação, chama-se {name}',
  triedPris: 'A Pris segue dormindo. Nada a acorda!',
  allTried: '★ Você testou tudo!',
  stay: 'Ficar aqui',
} satisfies Translation<typeof english>;
