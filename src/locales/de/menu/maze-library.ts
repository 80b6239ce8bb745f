import type english from '../../en/menu/maze-library';
import type { Translation } from '../../phrases';

export default {
  myMazes: 'Meine Labyrinthe',
  editor: 'Labyrinth-Editor',
} satisfies Translation<typeof english>;
