import { scenePart } from '../../../common/parts';
import { ALL_TILES_ART } from '../../art';

/** The other modes and the editor hand it any maze that has its tiles. */
export const JOURNEY_VIEW = scenePart(() => import('./view'), ALL_TILES_ART);
