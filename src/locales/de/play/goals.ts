import type english from '../../en/play/goals';
import type { Translation } from '../../phrases';

export default {
  next: 'Nächstes Ziel',
  firstStar: 'Schaff dieses Level für den ersten Stern.',
  unhurt: 'Verlier hier kein Herz, für noch einen Stern.',
  quick: 'Bleib unter {seconds} s, für noch einen Stern.',
  boss: 'Besiege den Boss: {boss}.',
  toBoss: { one: 'Noch ein Level, dann wartet {boss}.', other: 'Noch {count} Level, dann wartet {boss}.' },
  score: 'Hol mehr als {score} Punkte.',
  medal: 'Schaff es in {time} für {medal}.',
  time: 'Bleib unter {time}.',
  firstTime: 'Friss alle Punkte für den ersten Rekord.',
  opponent: 'Besiege {name} auf {difficulty}.',
  room: { one: 'Löse das letzte Rätsel in diesem Raum.', other: 'Löse noch {count} Rätsel in diesem Raum.' },
  nextRoom: 'Betritt einen neuen Raum: {room}.',
  endless: 'Hol zwei Sterne auf {difficulty}.',
  today: { one: 'Beende heute noch eine Tagesaufgabe.', other: 'Beende heute {count} Tagesaufgaben.' },
  tomorrow: 'Spiel morgen eine Aufgabe, für Tag {day} in Folge.',
  endlessMore: { one: 'Löse noch eins auf {difficulty}.', other: 'Löse noch {count} auf {difficulty}.' },
} satisfies Translation<typeof english>;
