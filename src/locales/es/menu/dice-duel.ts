import type english from '../../en/menu/dice-duel';
import type { Translation } from '../../phrases';

export default {
  title: 'DiceDuel',
  classic: 'Clásico',
  press: 'Riesgo',
  players: 'Juegan',
  onePlayer: 'Contra la CPU',
  twoPlayers: 'Entre dos',
  easy: 'audaz',
  normal: 'capaz',
  hard: 'infalible',
  fairDice: 'Todos los rivales tienen la misma suerte.',
  tally: '★ Ganadas {wins}, perdidas {losses}',
  noTally: '★ Sin partidas',
  versus: 'vs',
  noRival: 'La dificultad no influye.',
  quest: 'Saga',
  'about quest': 'Nueve combates. Mejora tus dados.',
  'about classic': 'Pura suerte: ⚔ espadas menos ⛨ escudos.',
  'about press': 'Ataca o arriesga. Al mejor de tres.',
  fightsWon: 'Mejor Saga: {count} de {total} combates',
  questsWon: 'Sagas ganadas: {count} de {total}',
  aboutQuestsWon: 'Gana con cada héroe en cada dificultad.',
} satisfies Translation<typeof english>;
