import floor from '../../locales/en/play/robot-floor';
import { phrasebook } from '../../ui/phrasebook';

export const useFloorWords = phrasebook(floor, 'robot-floor');
