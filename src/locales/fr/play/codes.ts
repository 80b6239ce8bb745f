import type english from '../../en/play/codes';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Ce n’est pas un code Trio Arcade.',
  'code-cut-off': 'Le code est coupé. Recopie-le jusqu’au dernier caractère.',
  'code-damaged': 'Le code est abîmé. Recopie-le sans rien y changer.',
  'code-too-large': 'Le code dépasse la limite de 1 Mo.',
  'code-newer': 'Le code vient d’un Trio Arcade plus récent. Mets le jeu à jour pour l’ouvrir.',
} satisfies Translation<typeof english>;
