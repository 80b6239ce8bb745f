import { dailyRush } from '../../app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../app/pacman/rush/levels';
import { nextTarget } from '../../app/pacman/rush/targets';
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
  nextTarget,
} satisfies Challenge;
