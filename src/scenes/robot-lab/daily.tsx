import { dailyPuzzle } from '../../app/robot-lab/daily';
import { useCommonWords } from '../../ui/words';
import type { Challenge } from '../daily/challenges';
import { useDailyWords } from '../daily/words';
import { roomAt } from './factory/room-art';
import { useLabMenuWords } from './menu-words';

export default {
  game: 'robot-lab',
  emoji: '🤖',
  name: () => useLabMenuWords.now().plain('puzzle'),
  pictures: (day) => ({
    backdrop: `robot-lab/room-${roomAt(dailyPuzzle(day).seed)}/backdrop`,
    figure: 'robot-lab/r2d2',
  }),
  detail: (day) => useCommonWords.now().plain(dailyPuzzle(day).difficulty),
  describe: (stars) => useDailyWords.now().plain(stars > 1 ? 'atPar' : 'solved'),
} satisfies Challenge;
