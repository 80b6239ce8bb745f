import type english from '../../en/play/saving';
import type { Translation } from '../../phrases';

export default {
  unfinished: 'Você tem uma partida aberta.',
  'playingOn round': 'Se jogar esta, ela é descartada.',
  'playingOn loss': 'Se jogar esta, ela conta como derrota.',
  'playingOn score': 'Se jogar esta, ela acaba com {score} pontos.',
  'gaveUp loss': 'Sua partida aberta conta como derrota.',
  'gaveUp score': 'Sua partida aberta acaba com {score} pontos.',
  cannotContinue:
    'Não dá para continuar essa partida: está danificada, passa de duas horas ou é de uma versão mais nova.',
  takenOver: 'Essa partida foi retomada ou abandonada em outra aba.',
  exportNow: '⚠ Sem espaço, então isto não foi salvo. Exportar…',
  continueIt: '▶ Retomar aquela',
} satisfies Translation<typeof english>;
