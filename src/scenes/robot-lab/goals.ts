import { endlessTally } from '../../app/robot-lab/endless-tally';
import { starsOf } from '../../app/robot-lab/progress';
import { CHAPTERS } from '../../app/robot-lab/puzzle-list';
import { puzzlesIn, type Room, starsIn } from '../../app/robot-lab/rooms';
import type { Saves } from '../../app/saves/saves';
import { DIFFICULTIES, type Difficulty } from '../../domain/core/difficulty';
import { useCommonWords } from '../../ui/words';
import type { Goal } from '../badges/goal';
import { useFactoryWords } from './factory/words';

/** The rest of this room, and then the next one that the player has not begun. */
export function roomGoal(saves: Saves, room: Room): Goal | undefined {
  const picture = 'ui/map';
  const count = puzzlesIn(room).filter(({ id }) => starsOf(saves, id) === 0).length;
  if (count > 0) return { picture, text: (t) => t('room', { count }) };
  const next = CHAPTERS.find((each) => each > room && starsIn(saves, each).count === 0);
  return next && { picture, text: (t) => t('nextRoom', { room: useFactoryWords.now()(`room ${next}`) }) };
}

/** How many puzzles to solve on a difficulty before the next is suggested. */
const PRACTICE = { easy: 3, normal: 5, hard: 0 } as const;

/** A few puzzles on this difficulty, and then the first with no puzzle solved at par, from this one upwards. */
export function endlessGoal(saves: Saves, played: Difficulty): Goal | undefined {
  const count = PRACTICE[played] - endlessTally(saves, played).solved;
  if (count > 0)
    return { picture: 'ui/passed', text: (t) => t('endlessMore', { count, difficulty: useCommonWords.now()(played) }) };
  const next = DIFFICULTIES.slice(DIFFICULTIES.indexOf(played)).find((each) => endlessTally(saves, each).atPar === 0);
  return next && { picture: 'ui/star', text: (t) => t('endless', { difficulty: useCommonWords.now()(next) }) };
}
