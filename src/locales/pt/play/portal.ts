import type english from '../../en/play/portal';
import type { Translation } from '../../phrases';

export default {
  refused: 'Este site guarda no máximo {megabytes} MB para você, então suas últimas mudanças não foram salvas.',
  local:
    'Seus dados passam de {megabytes} MB, então ficam neste navegador e não chegam mais aos seus outros aparelhos.',
  'largest mazes': 'Seus labirintos ocupam mais espaço: apague alguns.',
  'largest rounds': 'As partidas inacabadas ocupam mais espaço: termine-as ou reinicie-as.',
  'largest records': 'Seus recordes e programas ocupam mais espaço.',
  saveFailed: 'Este site não conseguiu salvar seu progresso. O jogo continua tentando.',
} satisfies Translation<typeof english>;
