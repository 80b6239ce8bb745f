import settings from '../../locales/en/play/settings';
import { phrasebook } from '../../ui/phrasebook';

export const useSettingsWords = phrasebook(settings, 'settings');
