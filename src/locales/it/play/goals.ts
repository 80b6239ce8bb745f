import type english from '../../en/play/goals';
import type { Translation } from '../../phrases';

export default {
  next: 'Obiettivo',
  firstStar: 'Finisci il livello per la prima stella.',
  unhurt: 'Non perdere cuori: una stella in più.',
  quick: 'Finisci sotto i {seconds} s: una stella in più.',
  boss: 'Batti il boss: {boss}.',
  toBoss: { one: 'Ancora un livello per sfidare {boss}.', other: 'Ancora {count} livelli per sfidare {boss}.' },
  score: 'Fai più di {score} punti.',
  medal: '{medal}: finisci in {time}.',
  time: 'Resta sotto {time}.',
  firstTime: 'Mangia tutti i punti per un record.',
  opponent: 'Batti {name} ({difficulty}).',
  room: { one: 'Risolvi l’ultimo enigma della sala.', other: 'Risolvi altri {count} enigmi della sala.' },
  nextRoom: 'Apri una nuova sala: {room}.',
  endless: 'Vinci due stelle a livello {difficulty}.',
  today: { one: 'Finisci un’altra sfida di oggi.', other: 'Finisci {count} sfide oggi.' },
  tomorrow: 'Gioca una sfida domani: giorno {day} della serie.',
  endlessMore: {
    one: 'Risolvine un altro a livello {difficulty}.',
    other: 'Risolvine altri {count} a livello {difficulty}.',
  },
} satisfies Translation<typeof english>;
