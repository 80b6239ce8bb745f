import type english from '../../en/play/host';
import type { Translation } from '../../phrases';

export default {
  saveLate: 'Ce site n’a pas encore envoyé ta sauvegarde. Tu peux jouer : tes progrès s’y ajouteront.',
  noScores: 'Aucun score',
  you: 'Toi',
  pack: 'Bonus',
  packMazes: 'Dédales',
  packPuzzles: 'Énigmes',
  nextInPack: 'Niveau suivant',
} satisfies Translation<typeof english>;
