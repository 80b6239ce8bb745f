import { screenPart } from '../common/parts';

export const DAILY = screenPart(() => import('./daily-page'));
