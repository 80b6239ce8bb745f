import type english from '../../en/play/saving';
import type { Translation } from '../../phrases';

export default {
  unfinished: 'Tu as une partie en cours.',
  'playingOn round': 'Jouer celle-ci l’efface.',
  'playingOn loss': 'Jouer celle-ci en fait une défaite.',
  'playingOn score': 'Jouer celle-ci l’arrête à {score} points.',
  'gaveUp loss': 'Ton match en cours compte comme défaite.',
  'gaveUp score': 'Ta partie en cours s’arrête à {score} points.',
  cannotContinue:
    'Reprise impossible : la partie est abîmée, dure plus de deux heures ou vient d’une version plus récente.',
  takenOver: 'Cette partie a été reprise ou abandonnée dans un autre onglet.',
  exportNow: '⚠ Stockage plein : ce n’est pas enregistré. Exporter…',
  continueIt: '▶ Reprendre l’autre',
} satisfies Translation<typeof english>;
