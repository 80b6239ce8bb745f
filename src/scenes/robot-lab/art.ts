import type { Art } from '../../theme/theme';

export const LAB_ART: Art = {
  folders: ['robot-lab'],
  onCanvas: /^robot-lab\/(?!card-|.*-head$|.*\/)|^ui\/(cross|passed|eye)$/,
};

/** Named among a part's folders, it brings the words of the tools, such as the maker. */
export const MAKER_WORDS = 'tools';
