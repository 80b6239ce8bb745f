import type { Art } from '../../theme/theme';

export const LAB_ART: Art = {
  folders: ['robot-lab'],
  onCanvas: /^robot-lab\/(?!card-|.*-head$|.*\/)|^ui\/(cross|passed|eye)$/,
};

/** Named among a part's folders, it brings the words of the maker and of refused puzzles. */
export const MAKER_WORDS = 'robot-maker';
