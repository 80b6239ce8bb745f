import type english from '../../en/play/codes';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Das ist kein Code von Trio Arcade.',
  'code-cut-off': 'Der Code ist abgeschnitten. Kopier ihn noch einmal bis zum letzten Zeichen.',
  'code-damaged': 'Der Code ist beschädigt. Kopier ihn noch einmal und ändere nichts daran.',
  'code-too-large': 'Der Code enthält mehr als die erlaubten 1 MB.',
  'code-newer': 'Der Code stammt aus einer neueren Version von Trio Arcade.',
} satisfies Translation<typeof english>;
