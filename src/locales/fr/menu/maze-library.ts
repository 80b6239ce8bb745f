import type english from '../../en/menu/maze-library';
import type { Translation } from '../../phrases';

export default {
  myMazes: 'Mes dédales',
  editor: 'Éditeur',
} satisfies Translation<typeof english>;
