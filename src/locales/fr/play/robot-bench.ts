import type english from '../../en/play/robot-bench';
import type { Translation } from '../../phrases';

export default {
  robot: 'Robot',
  id: 'N° de série {id}',
  numbers: 'Nombres',
  shuffle: 'Au hasard',
  enterNumbers: 'Jusqu’à 12 entiers',
  lastLine: 'A dit',
  lastException: 'Alarme',
  'about r2d2': 'Trie en ordre croissant. Parle ainsi : 1,2,3',
  'about c3po': 'Trie en ordre décroissant. Parle ainsi : 3;2;1',
  'about nexus6': 'Dort à poings fermés. Même son bouton n’y fait rien.',
  addMagic: 'Mets un 42',
  toTry: 'À essayer',
  'try wake': 'Réveille un robot avec On/Off.',
  'try sort': 'Appuie sur Penser : il trie.',
  'try speak': 'Fais-lui lire les caisses.',
  'try reverse': 'Mets la plus grande caisse devant.',
  'try crash': 'Fais planter un robot avec un 42.',
  'try pris': 'Essaie On/Off sur Pris.',
  'earlier magic': 'Plus tôt, {robot} a planté sur un 42.',
  'earlier off': 'Plus tôt, {robot} dormait et a raté un ordre.',
  codeName: 'En programmation, on dit {name}',
  triedPris: 'Pris dort encore. Rien ne la réveille !',
  allTried: '★ Tu as tout essayé !',
  stay: 'Rester ici',
} satisfies Translation<typeof english>;
