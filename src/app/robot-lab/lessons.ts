// The first puzzles show only what they need. `lesson` is a puzzle's place in the order of play, from 0.
import { type Card, type Order, orderOf, steers } from '../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../domain/robot-lab/exceptions';
import type { Puzzle } from '../../domain/robot-lab/puzzle';

/** In these a pointer shows every press. */
const GUIDED_LESSONS = 2;
/** The lesson from which each control is always there. */
const FIRST_LESSON = { undo: 1, par: 2, deliveries: 3, stepping: 4 } as const;

/** The last lesson that tells how to move a card. */
const LAST_MOVING_LESSON = 5;

export type Control = keyof typeof FIRST_LESSON;
/** What a lesson tells about in words. */
export type News = Exclude<Control, 'undo'> | 'moving';

/** What has happened in a puzzle so far. */
export interface Experience {
  readonly isOverPar: boolean;
  readonly hasFailed: boolean;
  /** A delivery has failed after another had passed. */
  readonly hasFailedLater: boolean;
  readonly cards: readonly Card[];
}

export function isGuided(lesson = Infinity): boolean {
  return lesson < GUIDED_LESSONS;
}

/** A control also appears before its lesson, at the moment when it would help. */
export function controlsAt({ isOverPar, hasFailed, hasFailedLater, cards }: Experience, lesson = Infinity): Control[] {
  const branches = cards.some((card) => steers(card) || orderOf(card).action === 'catch');
  const matters = {
    undo: isOverPar || hasFailed,
    par: isOverPar,
    deliveries: hasFailedLater,
    stepping: hasFailed || branches,
  };
  return (['undo', 'par', 'deliveries', 'stepping'] as const).filter(
    (control) => lesson >= FIRST_LESSON[control] || matters[control],
  );
}

/** What to tell about now. Once the player has used a thing, it is no news. */
export function newsAt(laid: number, used: ReadonlySet<News>, lesson = Infinity): News | undefined {
  const canMove = laid > 1 && !isGuided(lesson) && lesson <= LAST_MOVING_LESSON;
  const isDue = (news: News): boolean => (news === 'moving' ? canMove : FIRST_LESSON[news] === lesson);
  return (['deliveries', 'stepping', 'moving', 'par'] as const).find((news) => isDue(news) && !used.has(news));
}

/** The most advanced idea that a puzzle's cards and belts bring up. */
export function ideaOf(
  puzzle: Puzzle,
): 'loop' | 'repeat' | 'if' | 'leap' | 'alarm' | 'hide' | 'neighbours' | 'disguise' | 'trouble' | 'basics' {
  const has = (...actions: Order['action'][]): boolean =>
    puzzle.cards.some((card) => actions.includes(orderOf(card).action));
  if (has('again')) return [...puzzle.fixed, ...puzzle.cards].includes('mark') ? 'loop' : 'repeat';
  if (has('if')) return 'if';
  if (has('catch')) return puzzle.cards.includes('think:nexus6') && puzzle.fixed.length === 0 ? 'leap' : 'alarm';
  if (!has('think', 'speak') || !puzzle.tests.some(({ belt }) => belt.includes(MAGIC_VALUE))) return 'basics';
  if (has('stash')) return 'hide';
  if (has('negate')) return 'disguise';
  if (!has('increment', 'decrement')) return 'trouble';
  const isCrowded = puzzle.tests.some(({ belt }) => belt.some((value) => Math.abs(value - MAGIC_VALUE) === 1));
  return isCrowded ? 'neighbours' : 'disguise';
}
