import type english from '../../en/play/journey-levels-early';
import type { Translation } from '../../phrases';

export default {
  'title 1': 'Caracolzinho',
  'idea 1': 'Siga os pontos até o centro. Coma todos!',
  'title 2': 'O Trevo',
  'idea 2': 'Fantasma no caminho? Vá pelo outro lado.',
  'title 3': 'Cogumelo',
  'idea 3': 'Pegue uma pílula e coma fantasmas enquanto durar!',
  'title 4': 'Borboleta',
  'idea 4': 'Um fantasma caça você. Dê um baile nele pelas asas!',
  'title 5': 'Toca-Toca',
  'idea 5': 'Saia pela borda e apareça em outra toca.',
  'title 6': 'Espeto',
  'idea 6': 'Desvie, coma uma pílula e morda. Três vezes!',
  'title 7': 'Dorminhocos',
  'idea 7': 'Acorde todos, pegue a pílula, vire e devore!',
  'title 8': 'Laço do Pijama',
  'idea 8': 'Com um trem atrás, desvie de lado, nunca para trás.',
  'title 9': 'Morro Acima',
  'idea 9': 'Leve todos até a pílula do topo, e bom apetite!',
  'title 10': 'Meia-Lua',
  'idea 10': 'Perigo na frente, trem atrás? Guarde as pílulas para isso.',
  'title 11': 'Ampulheta',
  'idea 11': 'Seu trem entope o meio. Dê a volta pelo túnel!',
  'title 12': 'Roncão',
  'idea 12': 'Acorde 3 ou mais e faça o chefe bater no seu trem!',
} satisfies Translation<typeof english>;
