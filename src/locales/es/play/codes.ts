import type english from '../../en/play/codes';
import type { Translation } from '../../phrases';

export default {
  'not-a-code': 'Esto no es un código de Trio Arcade.',
  'code-cut-off': 'El código está cortado. Cópialo de nuevo, hasta el final.',
  'code-damaged': 'El código está dañado. Cópialo de nuevo sin cambiar nada.',
  'code-too-large': 'El código supera el límite de 1 MB.',
  'code-newer': 'El código es de un Trio Arcade más nuevo. Actualiza para abrirlo.',
} satisfies Translation<typeof english>;
