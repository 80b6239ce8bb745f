import menu from '../../locales/en/menu/dice-duel';
import { phrasebook } from '../../ui/phrasebook';

export const useDuelMenuWords = phrasebook(menu, 'dice-duel');
