import menu from '../../locales/en/menu/dice-duel';
import play from '../../locales/en/play/dice-duel';
import { phrasebook } from '../../ui/phrasebook';

export const useDuelWords = phrasebook({ ...menu, ...play }, 'dice-duel');

export type DuelWords = ReturnType<typeof useDuelWords>;
