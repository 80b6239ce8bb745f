import type { VNode } from 'preact';
import { EDITIONS, LATEST_EDITION } from '../../../../domain/dice-duel/quest/content/editions';
import type { HeroId } from '../../../../domain/dice-duel/quest/content/heroes';
import { Picture } from '../../../../ui/picture';
import type { Goal } from '../../../badges/goal';
import { nameOf, ruleOf } from './words';

/** A hero who is still to be earned, and how. */
export function HeroGoal({ hero }: { readonly hero: HeroId }): VNode {
  return (
    <p class="hero-goal">
      <Picture name={`dice-duel/${hero}`} class="icon locked" /> <b>{nameOf('hero', hero)}:</b>{' '}
      {ruleOf(EDITIONS[LATEST_EDITION], 'hero', hero, 'earned')}
    </p>
  );
}

/** The same, for a result. */
export function heroGoal(hero: HeroId): Goal {
  return {
    picture: `dice-duel/${hero}`,
    text: () => [nameOf('hero', hero), ': ', ruleOf(EDITIONS[LATEST_EDITION], 'hero', hero, 'earned')],
  };
}
