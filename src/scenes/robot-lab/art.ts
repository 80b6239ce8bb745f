import type { Art } from '../../theme/theme';

export const LAB_ART: Art = {
  folders: ['robot-lab'],
  onCanvas: /^robot-lab\/(?!card-|.*-head$|.*\/)|^ui\/(cross|passed|eye)$/,
};
