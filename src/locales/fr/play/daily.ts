import type english from '../../en/play/daily';
import type { Translation } from '../../phrases';

export default {
  share: '⇪ Partager',
  calendar: '📅 Jours passés',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  longest: '🔥 Série record : {count}',
  startStreak: 'Les mêmes pour tous. Finis-en un pour lancer une série.',
  keepStreak: 'Finis-en un pour la prolonger.',
  newIn: { one: 'Nouveaux défis dans l’heure', other: 'Nouveaux défis dans {count} heures' },
  pastDay: 'Un jour passé. Ses résultats sont gardés, mais hors série.',
  best: 'Ton record : {best}',
  target: 'Objectif : {target}',
  solved: 'Résolu',
  atPar: 'Deux étoiles',
  prize: '{days} jours de suite : des fleurs à porter dans les trois jeux.',
  toPrize: { one: 'Encore un jour pour les fleurs.', other: 'Encore {count} jours pour les fleurs.' },
} satisfies Translation<typeof english>;
