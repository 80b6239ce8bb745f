import library from '../../../locales/en/menu/maze-library';
import pacman from '../../../locales/en/menu/pacman';
import { phrasebook } from '../../../ui/phrasebook';

export const usePacmanMenuWords = phrasebook({ ...pacman, ...library }, 'pacman', 'maze-library');
