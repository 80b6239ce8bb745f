import type english from '../../en/play/journey-levels-early';
import type { Translation } from '../../phrases';

export default {
  'title 1': 'L’escargot',
  'idea 1': 'Suis les points dans la coquille. Mange-les tous !',
  'title 2': 'Le trèfle',
  'idea 2': 'Un fantôme te gêne ? Passe de l’autre côté.',
  'title 3': 'Champignon',
  'idea 3': 'Prends une pilule, et mange vite les fantômes !',
  'title 4': 'Papillon',
  'idea 4': 'Un fantôme te chasse. Promène-le autour des ailes !',
  'title 5': 'Les terriers',
  'idea 5': 'Sors par le bord pour surgir dans un autre terrier.',
  'title 6': 'Roncier',
  'idea 6': 'Esquive sa charge, prends une pilule, mords. Trois fois !',
  'title 7': 'Marmottes',
  'idea 7': 'Réveille-les, prends la pilule, demi-tour et à table !',
  'title 8': 'Nœud de pyjama',
  'idea 8': 'Un train te suit ? Esquive de côté, sans reculer.',
  'title 9': 'La grimpette',
  'idea 9': 'Mène-les tous à la pilule du sommet, et régale-toi !',
  'title 10': 'Clair de lune',
  'idea 10': 'En sandwich ? Garde les pilules pour ce moment-là.',
  'title 11': 'Sablier',
  'idea 11': 'Ton train bouche le milieu. Passe par le tunnel !',
  'title 12': 'Ronflard',
  'idea 12': 'Réveilles-en 3 ou plus : qu’il fonce dans ton train !',
} satisfies Translation<typeof english>;
