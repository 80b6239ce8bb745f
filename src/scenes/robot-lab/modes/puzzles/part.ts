import { scenePart } from '../../../common/parts';
import { LAB_ART } from '../../art';

/** The maker and the importer hand it their puzzles too. */
export const PUZZLES_VIEW = scenePart(() => import('./view'), LAB_ART);
