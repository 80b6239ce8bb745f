import { screenPart } from '../../common/parts';
import { LAB_ART, MAKER_WORDS } from '../art';

export const PUZZLE_IMPORTER = screenPart(() => import('./importer'), { folders: [...LAB_ART.folders, MAKER_WORDS] });
