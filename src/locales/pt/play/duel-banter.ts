import type english from '../../en/play/duel-banter';
import type { Translation } from '../../phrases';

export default {
  'blaze hello': 'Cuidado? O que é isso?',
  'blaze hits': 'BUM!',
  'blaze hurts': 'Só fez cócegas!',
  'blaze presses': 'Mais! MAIS!',
  'blaze fumbles': 'Nem ligo!',
  'blaze gloats': 'Rá! Assim que é bom!',
  'blaze wins': 'Freio pra quê?',
  'blaze loses': 'Quem tirou o chão?',
  'bruno hello': 'Jogo limpo, hein?',
  'bruno hits': 'Essa valeu.',
  'bruno hurts': 'Ufa. Que braço!',
  'bruno presses': 'Só mais uma.',
  'bruno fumbles': 'Ih, rapaz.',
  'bruno gloats': 'Acontece.',
  'bruno wins': 'Hora da janta.',
  'bruno loses': 'Mandou bem!',
  'sage hello': 'Já fiz as contas.',
  'sage hits': 'Como previsto.',
  'sage hurts': 'Muito improvável.',
  'sage presses': 'A chance é boa.',
  'sage fumbles': 'Mas a conta era essa.',
  'sage gloats': 'Você fez as contas?',
  'sage wins': 'C.Q.D.',
  'sage loses': 'Uma anomalia!',
} satisfies Translation<typeof english>;
