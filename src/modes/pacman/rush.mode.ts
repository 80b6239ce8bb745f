import { dailyRush } from '../../app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../app/pacman/rush/levels';
import { Rush } from '../../domain/pacman/rush/rush';
import { rushSetup } from '../../domain/pacman/rush/setup';
import { RUSH_V1 } from '../../domain/pacman/train/runs-v1';
import { trainMode } from './train-mode';

export default trainMode({
  id: 'rush',
  versions: { 1: RUSH_V1 },
  levels: RUSH_LEVELS,
  setupFor: rushSetup,
  challengeOn: dailyRush,
  create: (setup, contacts) => new Rush(setup, contacts),
});
