import type english from '../../en/play/robot-bench';
import type { Translation } from '../../phrases';

export default {
  robot: 'Robot',
  id: 'N. di serie {id}',
  numbers: 'Numeri',
  shuffle: 'A caso',
  enterNumbers: 'Fino a 12 interi',
  lastLine: 'Detto',
  lastException: 'Allarme',
  'about r2d2': 'Mette in ordine crescente. Parla così: 1,2,3',
  'about c3po': 'Mette in ordine decrescente. Parla così: 3;2;1',
  'about nexus6': 'Dorme sodo. Non la sveglia nemmeno l’interruttore.',
  addMagic: 'Metti un 42',
  toTry: 'Da provare',
  'try wake': 'Sveglia un robot con On/Off.',
  'try sort': 'Premi Pensa e guardalo ordinare.',
  'try speak': 'Fagli leggere le casse.',
  'try reverse': 'Porta davanti la cassa più grande.',
  'try crash': 'Manda in tilt un robot con un 42.',
  'try pris': 'Prova On/Off su Pris.',
  'earlier magic': 'Prima {robot} ha visto un 42 e ha fatto tilt.',
  'earlier off': 'Prima {robot} dormiva e ha perso un ordine.',
  codeName: 'In programmazione si chiama {name}',
  triedPris: 'Pris dorme ancora. Niente la sveglia!',
  allTried: '★ Hai provato tutto!',
  stay: 'Resta qui',
} satisfies Translation<typeof english>;
