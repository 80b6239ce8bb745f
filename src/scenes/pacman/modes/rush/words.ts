import rush from '../../../../locales/en/play/rush';
import { phrasebook } from '../../../../ui/phrasebook';

export const useRushWords = phrasebook(rush, 'rush');
