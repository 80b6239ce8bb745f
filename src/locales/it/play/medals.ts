import type english from '../../en/play/medals';
import type { Translation } from '../../phrases';

export default {
  bronze: 'Bronzo',
  silver: 'Argento',
  gold: 'Oro',
  gained: 'Nuova medaglia: {medal}',
  next: '{medal} in {time}',
} satisfies Translation<typeof english>;
