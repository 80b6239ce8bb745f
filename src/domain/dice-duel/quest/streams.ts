import { Random } from '../../core/random';
import type { Progress } from './state';

type Purpose = 'hero-dice' | 'foe-dice' | 'tricks' | 'rewards' | 'foes' | 'events' | 'stop' | 'wager';

/**
 * Every draw has a stream of its own, named by what it is for and where in the run it falls. So a state holds no
 * counter, and nothing that a player rolled or chose shifts what comes later.
 */
export function streamOf({ setup }: Pick<Progress, 'setup'>, purpose: Purpose, ...where: number[]): Random {
  return new Random(setup.seed, `quest/${purpose}/${where.join('/')}`);
}
