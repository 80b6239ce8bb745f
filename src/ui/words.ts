import common from '../locales/en/menu/common';
import { phrasebook } from './phrasebook';

/** What the menu and every game say alike. */
export const useCommonWords = phrasebook(common, 'common');
