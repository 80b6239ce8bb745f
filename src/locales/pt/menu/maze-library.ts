import type english from '../../en/menu/maze-library';
import type { Translation } from '../../phrases';

export default {
  myMazes: 'Meus labirintos',
  editor: 'Editor',
} satisfies Translation<typeof english>;
