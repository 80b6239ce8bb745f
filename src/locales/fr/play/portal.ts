import type english from '../../en/play/portal';
import type { Translation } from '../../phrases';

export default {
  refused: 'Ce site garde au plus {megabytes} Mo pour toi, donc tes derniers changements ne sont pas enregistrés.',
  local: 'Ta sauvegarde dépasse {megabytes} Mo. Elle reste dans ce navigateur et n’atteint plus tes autres appareils.',
  'largest mazes': 'Tes labyrinthes prennent le plus de place. Supprimes-en quelques-uns.',
  'largest rounds': 'Les parties en cours prennent le plus de place. Termine-les ou recommence-les.',
  'largest records': 'Tes records et tes programmes prennent le plus de place.',
  saveFailed: 'Ce site n’a pas pu enregistrer ta progression. Le jeu continue d’essayer.',
} satisfies Translation<typeof english>;
