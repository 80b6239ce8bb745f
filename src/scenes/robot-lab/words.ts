import menu from '../../locales/en/menu/robot-lab';
import play from '../../locales/en/play/robot-lab';
import { phrasebook } from '../../ui/phrasebook';

export const useLabWords = phrasebook({ ...menu, ...play }, 'robot-lab');
