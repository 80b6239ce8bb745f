import menu from '../../locales/en/menu/robot-lab';
import { phrasebook } from '../../ui/phrasebook';

export const useLabMenuWords = phrasebook(menu, 'robot-lab');
