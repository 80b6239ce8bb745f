import { QUEST_FEATS, QUEST_SCORES } from '../../app/dice-duel/quest.slots';
import { questsWon } from '../../app/dice-duel/quests-won';
import { FIGHT_COUNT } from '../../domain/dice-duel/quest/score-digits';
import { type GameManifest, modesNamed } from '../common/manifest';
import { DUEL_ART } from './art';
import { DuelCard } from './card';
import { useDuelMenuWords } from './menu-words';

export const diceDuel: GameManifest = {
  id: 'dice-duel',
  modes: modesNamed(
    ['quest', 'classic', 'press'],
    import.meta.glob('./modes/*/manifest.tsx', { eager: true, import: 'default' }),
  ),
  defaultMode: 'classic',
  dailyMode: 'quest',
  Title: () => useDuelMenuWords()('title'),
  Card: DuelCard,
  art: DUEL_ART,
  bestScore: (saves) => Math.max(0, ...saves.entries(QUEST_SCORES).map(([, score]) => score)),
  progress(saves) {
    const t = useDuelMenuWords.now();
    const crowns = questsWon(saves);
    if (crowns.count > 0) return { ...crowns, picture: 'ui/trophy', label: t.plain('questsWon', crowns) };
    const fights = { count: saves.entry(QUEST_FEATS, 'fightsWon').get() ?? 0, total: FIGHT_COUNT };
    return { ...fights, picture: 'dice-duel/sword', label: t.plain('fightsWon', fights) };
  },
};
