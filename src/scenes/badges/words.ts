import badges from '../../locales/en/play/badges';
import { phrasebook } from '../../ui/phrasebook';

export const useBadgeWords = phrasebook(badges, 'badges');
