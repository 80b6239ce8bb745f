import type { PacmanEvent } from '../../domain/pacman/events';
import type { Badge, Reach } from '../badges/badge';
import type { Saves } from '../saves/saves';
import { JOURNEY_STARS } from './journey/journey.slots';
import { countStars, LEVELS_IN_WORLD, marksOn, STAR, WORLDS } from './journey/progress';
import { medalStanding } from './medals';
import { readBestTimeId } from './record-ids';
import { BEST_TIMES, HIGH_SCORES } from './records.slots';
import type { HighScore } from './score-table';

/** A judge that keeps one number through a round. `next` gives its new value, which is also the reach unless `reach` says otherwise. */
function counting(
  next: (count: number, event: PacmanEvent) => number,
  reach: (count: number, event: PacmanEvent) => Reach = (count) => count,
): Badge['inRound'] {
  return () => {
    let count = 0;
    return (happening) => {
      if (happening.type !== 'pacman') return 0;
      count = next(count, happening.event);
      return reach(count, happening.event);
    };
  };
}

function bossesBeaten(saves: Saves): number {
  return WORLDS.filter((world) => marksOn(saves, world * LEVELS_IN_WORLD) & STAR.cleared).length;
}

/** The mazes with a medal, or with that one, at any difficulty. */
function mazesWithMedal(saves: Saves, wanted?: 'gold'): number {
  const mazes = saves.entries(BEST_TIMES).flatMap(([id, timeMs]) => {
    const played = readBestTimeId(id);
    const medal = played && medalStanding(played.course, played, timeMs)?.earned;
    return medal && medal === (wanted ?? medal) ? played.course : [];
  });
  return new Set(mazes).size;
}

function bestIn(saves: Saves, mode: 'rush' | 'arcade', figure: keyof HighScore & ('score' | 'level')): number {
  return saves
    .entries(HIGH_SCORES)
    .flatMap(([table, scores]) => (table.startsWith('rush-') === (mode === 'rush') ? scores : []))
    .reduce((best, entry) => Math.max(best, entry[figure]), 0);
}

const badges: readonly Badge[] = [
  {
    id: 'first-bite',
    picture: 'pacman/pill',
    tier: 1,
    modes: ['journey', 'rush', 'time-trial', 'arcade'],
    looks: ['party-hat'],
    inSave: (saves) => bestIn(saves, 'rush', 'level') > 0,
    inRound: counting((_, { type }) => Number(type === 'ghost-eaten' || type === 'follower-eaten')),
  },
  {
    id: 'three-stars',
    picture: 'ui/star',
    tier: 1,
    modes: ['journey'],
    goal: 3,
    inSave: (saves) => Math.max(0, ...saves.entries(JOURNEY_STARS).map(([, marks]) => countStars(marks))),
  },
  { id: 'first-medal', picture: 'pacman/medal', tier: 1, modes: ['time-trial'], inSave: mazesWithMedal },
  // The editor notes it. My mazes prove nothing, since they also hold what friends have sent.
  { id: 'own-maze', picture: 'ui/pencil', tier: 1, modes: ['editor'] },
  {
    id: 'first-boss',
    picture: 'pacman/extras/boss',
    tier: 2,
    modes: ['journey'],
    looks: ['horns'],
    inSave: bossesBeaten,
  },
  {
    id: 'long-train',
    picture: 'pacman/extras/follower',
    tier: 2,
    modes: ['rush'],
    goal: 25,
    looks: ['top-hat'],
    // Rush's tables keep the longest train where Arcade's keep the level.
    inSave: (saves) => bestIn(saves, 'rush', 'level'),
    inRound: counting((_, event) => (event.type === 'follower-eaten' ? event.count : 0)),
  },
  {
    id: 'top-multiplier',
    picture: 'ui/faster',
    tier: 2,
    modes: ['rush'],
    goal: 8,
    inRound: counting((_, event) => (event.type === 'multiplier' ? event.multiplier : 0)),
  },
  {
    id: 'late-train',
    picture: 'ui/stopwatch',
    tier: 2,
    modes: ['rush'],
    inRound: counting(
      (ticks, { type }) => ticks + Number(type === 'last-seconds'),
      (ticks, { type }) => ticks > 0 && type === 'train-eaten',
    ),
  },
  {
    id: 'arcade-score',
    picture: 'pacman/bonus',
    tier: 2,
    modes: ['arcade'],
    goal: 10_000,
    inSave: (saves) => bestIn(saves, 'arcade', 'score'),
  },
  {
    id: 'four-ghosts',
    picture: 'pacman/ambusher',
    tier: 3,
    modes: ['arcade'],
    goal: 4,
    inRound: counting((eaten, { type }) => (type === 'pill-eaten' ? 0 : eaten + Number(type === 'ghost-eaten'))),
  },
  {
    id: 'all-gold',
    picture: 'ui/trophy',
    tier: 3,
    modes: ['time-trial'],
    goal: 3,
    inSave: (saves) => mazesWithMedal(saves, 'gold'),
  },
  {
    id: 'all-bosses',
    picture: 'ui/flag',
    tier: 3,
    modes: ['journey'],
    goal: 5,
    looks: ['crown'],
    inSave: bossesBeaten,
  },
];

export default badges;
