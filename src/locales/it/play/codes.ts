import type english from '../../en/play/codes';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Non è un codice di Trio Arcade.',
  'code-cut-off': 'Il codice è tagliato. Ricopialo fino all’ultimo carattere.',
  'code-damaged': 'Il codice è danneggiato. Ricopialo senza cambiare nulla.',
  'code-too-large': 'Il codice supera il limite di 1 MB.',
  'code-newer': 'Il codice è di un Trio Arcade più recente. Aggiorna per aprirlo.',
} satisfies Translation<typeof english>;
