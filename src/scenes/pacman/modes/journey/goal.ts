import { LEVELS_IN_WORLD, marksOn, STAR, worldOf } from '../../../../app/pacman/journey/progress';
import type { Saves } from '../../../../app/saves/saves';
import type { Goal } from '../../../badges/goal';
import { useJourneyWords } from './words';

/** The way to the next boss, and once that is beaten, the stars that this level still holds. */
export function journeyGoal(saves: Saves, level: number, targetMs: number): Goal | undefined {
  const isCleared = (each: number): boolean => Boolean(marksOn(saves, each) & STAR.cleared);
  const ahead = level + Number(isCleared(level));
  const world = worldOf(ahead);
  const count = world * LEVELS_IN_WORLD - ahead;
  const picture = 'ui/star';
  if (ahead === level && count > 0) return { picture, text: (t) => t('firstStar') };
  if (count >= 0 && !isCleared(ahead) && !isCleared(ahead + count))
    return {
      picture: `pacman/world-${world}/boss`,
      text: (t) => t(count > 0 ? 'toBoss' : 'boss', { count, boss: useJourneyWords.now().plain(`boss ${world}`) }),
    };
  const missing = (['unhurt', 'quick'] as const).find((kind) => !(marksOn(saves, level) & STAR[kind]));
  return missing && { picture, text: (t) => t(missing, { seconds: targetMs / 1000 }) };
}
