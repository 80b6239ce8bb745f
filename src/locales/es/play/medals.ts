import type english from '../../en/play/medals';
import type { Translation } from '../../phrases';

export default {
  bronze: 'Bronce',
  silver: 'Plata',
  gold: 'Oro',
  gained: 'Nueva medalla: {medal}',
  next: '{medal} en {time}',
} satisfies Translation<typeof english>;
