import '../../../../assets/classic/worlds.css';
import '../../../../assets/lantern/worlds.css';
import type { Art } from '../../../theme/theme';
import { PACMAN_ART } from '../art';

export function sceneryArt(name: string): Art {
  return { ...PACMAN_ART, folders: [`pacman/${name}`] };
}
