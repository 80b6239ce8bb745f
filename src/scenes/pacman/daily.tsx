import { dailyRush } from '../../app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../app/pacman/rush/levels';
import { RUSH_TARGETS } from '../../app/pacman/rush/targets';
import type { Challenge } from '../daily/challenges';
import { usePacmanMenuWords } from './menu/words';
import { usePacmanWords } from './words';

export default {
  game: 'pacman',
  emoji: '🟡',
  name: () => usePacmanMenuWords.now().plain('rush'),
  pictures: () => ({ backdrop: 'pacman/rush/backdrop', figure: 'pacman/player' }),
  detail: (day) => RUSH_LEVELS[dailyRush(day).level - 1]?.name ?? '',
  describe: (count) => usePacmanWords.now().plain('by points', { count }),
  targets: RUSH_TARGETS,
} satisfies Challenge;
