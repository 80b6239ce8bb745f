import type english from '../../en/play/duel-banter';
import type { Translation } from '../../phrases';

export default {
  'blaze hello': 'La prudence, c’est nul !',
  'blaze hits': 'BOUM !',
  'blaze hurts': 'Ça chatouille !',
  'blaze presses': 'Plus ! PLUS !',
  'blaze fumbles': 'Sans regret !',
  'blaze gloats': 'Ha ! Tout mon style !',
  'blaze wins': 'Toujours à fond !',
  'blaze loses': 'Qui a bougé le sol ?',
  'bruno hello': 'À la loyale, alors.',
  'bruno hits': 'En plein dedans.',
  'bruno hurts': 'Ouf. Quel bras !',
  'bruno presses': 'Allez, un dernier.',
  'bruno fumbles': 'Oh, flûte.',
  'bruno gloats': 'Ça arrive à tous.',
  'bruno wins': 'Allez, à table.',
  'bruno loses': 'Beau combat !',
  'sage hello': 'J’ai tout calculé.',
  'sage hits': 'Comme prévu.',
  'sage hurts': 'Fort improbable.',
  'sage presses': 'Le calcul dit oui.',
  'sage fumbles': 'C’était le bon choix.',
  'sage gloats': 'Et les probabilités ?',
  'sage wins': 'CQFD.',
  'sage loses': 'Une anomalie !',
} satisfies Translation<typeof english>;
