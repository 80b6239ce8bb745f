// A replay names its edition, and the rules take all content from that. A released edition never changes: a new entry
// gets `since`, and a new number goes into a later edition that spreads the one before it.
import type { Progress } from '../state';
import { ACTS, TUNING } from './acts';
import { CHARMS } from './charms';
import { CAMP, EVENTS, REWARDS } from './events';
import { FACES } from './faces';
import { FOES } from './foes';
import { HEROES, SPARE_DIE } from './heroes';
import { LESSON } from './lesson';

const FIRST = {
  ...TUNING,
  faces: FACES,
  charms: CHARMS,
  foes: FOES,
  heroes: HEROES,
  events: EVENTS,
  acts: ACTS,
  camp: CAMP,
  rewards: REWARDS,
  spareDie: SPARE_DIE,
  lesson: LESSON,
};

export type Content = Readonly<typeof FIRST>;
export type EditionId = 1;

export const EDITIONS: Readonly<Record<EditionId, Content>> = { 1: FIRST };
export const LATEST_EDITION: EditionId = 1;

export function contentOf({ setup }: Pick<Progress, 'setup'>): Content {
  return EDITIONS[setup.edition];
}
