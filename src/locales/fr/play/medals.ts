import type english from '../../en/play/medals';
import type { Translation } from '../../phrases';

export default {
  bronze: 'Bronze',
  silver: 'Argent',
  gold: 'Or',
  gained: 'Médaille : {medal}',
  next: '{medal} en {time}',
} satisfies Translation<typeof english>;
