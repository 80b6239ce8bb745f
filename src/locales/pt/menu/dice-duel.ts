import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  classic: 'Clássico',
  press: 'Risco',
  players: 'Jogam',
  onePlayer: 'Contra a CPU',
  twoPlayers: 'Em dois',
  easy: 'radical',
  normal: 'firme',
  hard: 'nunca erra',
  fairDice: 'Todos os rivais têm as mesmas chances.',
  tally: '★ Venceu {wins}, perdeu {losses}',
  noTally: '★ Sem partidas',
  versus: 'vs',
  noRival: 'A dificuldade não influi.',
  quest: 'Saga',
  'about quest': 'Nove lutas. Monte seus dados no caminho.',
  'about classic': 'Pura sorte: ⚔ espadas menos ⛨ escudos.',
  'about press': 'Ataque ou arrisque. Melhor de três.',
  fightsWon: 'Melhor Saga: {count} de {total} lutas',
  questsWon: 'Sagas vencidas: {count} de {total}',
  aboutQuestsWon: 'Vença com cada herói em cada nível.',
} satisfies Translation<typeof english>;
