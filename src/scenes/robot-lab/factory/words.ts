import factory from '../../../locales/en/play/robot-factory';
import { phrasebook } from '../../../ui/phrasebook';

export const useFactoryWords = phrasebook(factory, 'robot-factory');
