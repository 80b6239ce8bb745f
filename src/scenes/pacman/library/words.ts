import menu from '../../../locales/en/menu/maze-library';
import play from '../../../locales/en/play/maze-library';
import { phrasebook } from '../../../ui/phrasebook';

export const useLibraryWords = phrasebook({ ...menu, ...play }, 'maze-library');
