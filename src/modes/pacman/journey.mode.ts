import { JOURNEY_LEVELS } from '../../app/pacman/journey/levels';
import { Journey } from '../../domain/pacman/journey/journey';
import { journeySetup } from '../../domain/pacman/journey/setup';
import { JOURNEY_V1 } from '../../domain/pacman/train/runs-v1';
import { trainMode } from './train-mode';

export default trainMode({
  id: 'journey',
  versions: { 1: JOURNEY_V1 },
  levels: JOURNEY_LEVELS,
  setupFor: journeySetup,
  create: (setup, contacts) => new Journey(setup, contacts),
});
