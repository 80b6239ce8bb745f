import type english from '../../en/play/medals';
import type { Translation } from '../../phrases';

export default {
  bronze: 'Bronze',
  silver: 'Silber',
  gold: 'Gold',
  gained: 'Neue Medaille: {medal}',
  next: '{medal} bei {time}',
} satisfies Translation<typeof english>;
