import type { ActId } from '../../../../domain/dice-duel/quest/content/acts';
import type { Art } from '../../../../theme/theme';

export const QUEST_FOLDER = 'dice-duel/quest';

export const actFolder = (act: ActId): string => `${QUEST_FOLDER}-${act}`;

export const QUEST_ART: Art = { folders: ['dice-duel', QUEST_FOLDER, actFolder('woods')] };

/** The pictures of camps and events. */
export const ROAD_FOLDER = `${QUEST_FOLDER}-road`;

export const BOSS_MUSIC = `${QUEST_FOLDER}-boss`;
