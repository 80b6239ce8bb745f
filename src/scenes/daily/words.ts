import daily from '../../locales/en/play/daily';
import { phrasebook } from '../../ui/phrasebook';

export const useDailyWords = phrasebook(daily, 'daily');
