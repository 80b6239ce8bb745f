import menu from '../../locales/en/menu/pacman';
import play from '../../locales/en/play/pacman';
import { phrasebook } from '../../ui/phrasebook';

export const usePacmanWords = phrasebook({ ...menu, ...play }, 'pacman');
