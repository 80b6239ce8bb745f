import type english from '../../en/play/robot-bench';
import type { Translation } from '../../phrases';

export default {
  robot: 'Roboter',
  id: 'Seriennummer {id}',
  numbers: 'Zahlen',
  shuffle: 'Neue Zahlen',
  enterNumbers: 'Bis zu 12 ganze Zahlen',
  lastLine: 'Gesagt',
  lastException: 'Letzter Alarm',
  'about r2d2': 'Sortiert die Kisten, die kleinste zuerst. Spricht so: 1,2,3',
  'about c3po': 'Sortiert die Kisten, die größte zuerst. Spricht so: 3;2;1',
  'about nexus6': 'Schläft tief. Nicht einmal ihr Schalter weckt sie.',
  addMagic: '42 dazu',
  toTry: 'Probier mal',
  'try wake': 'Weck einen Roboter mit Strom.',
  'try sort': 'Drück Denken und sieh ihm zu.',
  'try speak': 'Lass ihn die Kisten vorlesen.',
  'try reverse': 'Bring die größte Kiste nach vorn.',
  'try crash': 'Lass einen an der 42 abstürzen.',
  'try pris': 'Probier Strom bei Pris.',
  'earlier magic': 'Vorhin ist {robot} an einer 42 abgestürzt.',
  'earlier off': 'Vorhin hat {robot} einen Befehl verschlafen.',
  codeName: 'Beim Programmieren heißt das {name}',
  triedPris: 'Pris schläft weiter. Nichts weckt sie!',
  allTried: '★ Alles ausprobiert!',
  stay: 'Weiterspielen',
} satisfies Translation<typeof english>;
