import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  classic: 'Classique',
  press: 'Risque',
  players: 'Joueurs',
  onePlayer: 'Contre l’ordi',
  twoPlayers: '2 joueurs',
  easy: 'casse-cou',
  normal: 'solide',
  hard: 'joue sans faute',
  fairDice: 'Tous les rivaux ont les mêmes chances.',
  tally: '★ Gagné : {wins}, perdu : {losses}',
  noTally: '★ Aucune partie',
  versus: 'vs',
  noRival: 'La difficulté ne compte pas.',
  quest: 'Quête',
  'about quest': 'Neuf combats. Forge tes dés en chemin.',
  'about classic': 'Pur hasard : ⚔ épées moins ⛨ boucliers.',
  'about press': 'Frappe ou relance. Deux manches gagnantes.',
  fightsWon: { one: 'Record : {count} combat sur {total}', other: 'Record : {count} combats sur {total}' },
  questsWon: 'Quêtes gagnées : {count} sur {total}',
  aboutQuestsWon: 'Gagne avec chaque héros, à chaque niveau.',
} satisfies Translation<typeof english>;
