import { dailyQuest } from '../../app/dice-duel/daily';
import { language } from '../../app/words/translations';
import { FIGHT_COUNT, fightsIn } from '../../domain/dice-duel/quest/score-digits';
import type { Challenge } from '../daily/challenges';
import { useDuelMenuWords } from './menu-words';
import { actFolder } from './modes/quest/art';
import { nameOf } from './modes/quest/words';

export default {
  game: 'dice-duel',
  emoji: '🎲',
  name: () => useDuelMenuWords.now().plain('quest'),
  pictures: (day) => ({ backdrop: `${actFolder('woods')}/backdrop`, figure: `dice-duel/${dailyQuest(day).hero}` }),
  detail: (day) => nameOf('hero', dailyQuest(day).hero),
  describe: (score) => `${fightsIn(score)}/${FIGHT_COUNT} · ${score.toLocaleString(language.value)}`,
} satisfies Challenge;
