import maker from '../../../locales/en/play/robot-maker';
import { phrasebook } from '../../../ui/phrasebook';

export const useMakerWords = phrasebook(maker, 'robot-maker');
