import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  classic: 'Klassisch',
  press: 'Risiko',
  players: 'Spieler',
  onePlayer: 'Gegen Computer',
  twoPlayers: 'Zu zweit',
  easy: 'tollkühn',
  normal: 'solide',
  hard: 'spielt perfekt',
  fairDice: 'Alle Gegner haben die gleichen Chancen.',
  tally: '★ {wins} gewonnen, {losses} verloren',
  noTally: '★ Noch kein Spiel',
  versus: 'vs',
  noRival: 'Die Schwierigkeit spielt keine Rolle.',
  quest: 'Quest',
  'about quest': 'Neun Kämpfe. Bau dir unterwegs deine Würfel.',
  'about classic': 'Reines Glück: ⚔ Schwerter minus ⛨ Schilde.',
  'about press': 'Zuschlagen oder nachwürfeln? Zwei Siege gewinnen.',
  fightsWon: 'Beste Quest: {count} von {total} Kämpfen',
  questsWon: '{count} von {total} Quests gewonnen',
  aboutQuestsWon: 'Siege mit jedem Helden auf jeder Stufe.',
} satisfies Translation<typeof english>;
