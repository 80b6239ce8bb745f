import type english from '../../en/play/codes';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Isto não é um código do Trio Arcade.',
  'code-cut-off': 'O código está cortado. Copie de novo, até o fim.',
  'code-damaged': 'O código está danificado. Copie de novo sem mudar nada.',
  'code-too-large': 'O código passa do limite de 1 MB.',
  'code-newer': 'O código é de um Trio Arcade mais novo. Atualize para abrir.',
} satisfies Translation<typeof english>;
