import type english from '../../en/play/medals';
import type { Translation } from '../../phrases';

export default {
  bronze: 'Bronze',
  silver: 'Prata',
  gold: 'Ouro',
  gained: 'Nova medalha: {medal}',
  next: '{medal} em {time}',
} satisfies Translation<typeof english>;
