import type english from '../../en/play/replay';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Ce n’est pas un replay Trio Arcade.',
  'unknown-game': 'Ce replay vient d’un jeu ou d’un mode absent de cette version.',
  'replay-too-long': 'Le replay dépasse la limite : deux heures, et moins sur un dédale de plus de 64x64 cases.',
  'replay-unfinished': 'Les coups de ce replay ne terminent pas la partie là où il l’indique.',
  replay: '◎ Replay',
  watch: 'Voir le replay',
  share: 'Partager le replay',
  cannotPlay: 'Ce replay est illisible',
  checking: 'Vérification du replay…',
  play: 'Lire le replay',
  stop: 'Arrêter le replay',
  back: 'Reculer',
  on: 'Avancer',
  yourTurn: '⚑ À toi',
  toResult: '✓ Résultat',
  atSpeed: 'Vitesse {speed} %',
  theEnd: 'Fin',
  open: 'Ouvrir un replay',
  aboutOpen: 'Colle le code ou le lien d’un replay de l’un des jeux, ou ouvre son fichier.',
  position: 'Position',
  speed: 'Vitesse {speed}×',
} satisfies Translation<typeof english>;
