import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  tagline: 'Schwert trifft. Schild blockt.',
  classic: 'Klassisch',
  press: 'Risiko',
  players: 'Spieler',
  onePlayer: 'Gegen Computer',
  twoPlayers: 'Zu zweit',
  aboutClassic: 'Reines Glück: ⚔ Schwerter minus ⛨ Schilde.',
  aboutPress: 'Zuschlagen oder nachwürfeln? Zwei Siege entscheiden.',
  easy: 'tollkühn',
  normal: 'solide',
  hard: 'spielt perfekt',
  fairDice: 'Die Schwierigkeit ändert nur das Gesicht.',
  tally: '★ {wins} gewonnen, {losses} verloren',
  noTally: '★ Noch kein Spiel',
  versus: 'vs',
  noRival: 'Die Schwierigkeit spielt keine Rolle.',
  quest: 'Quest',
} satisfies Translation<typeof english>;
