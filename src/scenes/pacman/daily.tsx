import { dailyRush } from '../../app/pacman/rush/daily';
import { RUSH_LEVELS } from '../../app/pacman/rush/levels';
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
  // The third is about the beginner bot's median on its worst maze, and the last the expert's on most.
  targets: [2000, 8000, 20_000, 50_000, 150_000, 400_000],
} satisfies Challenge;
