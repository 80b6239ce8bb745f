import badges from '../../locales/en/play/badges';
import goals from '../../locales/en/play/goals';
import { phrasebook } from '../../ui/phrasebook';

export const useBadgeWords = phrasebook(badges, 'badges');
export const useGoalWords = phrasebook(goals, 'goals');
