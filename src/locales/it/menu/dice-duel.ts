import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  classic: 'Classico',
  press: 'Rischio',
  players: 'Giocatori',
  onePlayer: 'Contro la CPU',
  twoPlayers: 'In due',
  easy: 'audace',
  normal: 'solido',
  hard: 'non sbaglia mai',
  fairDice: 'Tutti i rivali hanno la stessa fortuna.',
  tally: '★ Vinte: {wins}, perse: {losses}',
  noTally: '★ Nessuna partita',
  versus: 'vs',
  noRival: 'La difficoltà non conta.',
  quest: 'Quest',
  'about quest': 'Nove scontri. Potenzia i dadi per strada.',
  'about classic': 'Pura fortuna: ⚔ spade meno ⛨ scudi.',
  'about press': 'Colpisci o rilancia. Al meglio di tre.',
  fightsWon: { one: 'Record: {count} scontro su {total}', other: 'Record: {count} scontri su {total}' },
  questsWon: 'Quest vinte: {count} su {total}',
  aboutQuestsWon: 'Vinci con ogni eroe a ogni difficoltà.',
} satisfies Translation<typeof english>;
