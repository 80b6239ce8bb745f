import { screenPart } from '../../common/parts';
import { LAB_ART } from '../art';

export const PUZZLE_IMPORTER = screenPart(() => import('./importer'), { folders: LAB_ART.folders, words: 'tools' });
