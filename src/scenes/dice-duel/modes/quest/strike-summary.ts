// What a turn's effects add up to, in the figures that the screen shows.
import type { CharmId } from '../../../../domain/dice-duel/quest/content/charms';
import type { Effect, QuestEvent } from '../../../../domain/dice-duel/quest/events';
import type { Fighter } from '../../../../domain/dice-duel/quest/state';

function sumOf(effects: readonly QuestEvent[], counts: (effect: Effect) => boolean): number {
  return effects.reduce((sum, event) => sum + ('who' in event && counts(event) ? event.amount : 0), 0);
}

/** Before any healing, so that it agrees with the swords and shields on the table. */
export function damageTo(effects: readonly QuestEvent[], fighter: Fighter): number {
  return sumOf(effects, ({ type, who }) => type === 'hurt' && who === fighter);
}

export function healingOf(effects: readonly QuestEvent[], fighter: Fighter): number {
  return sumOf(effects, ({ type, who }) => type === 'healed' && who === fighter);
}

/** The hero's shields that last into the next turn. */
export function keptShields(effects: readonly QuestEvent[]): number {
  return sumOf(effects, ({ type, who }) => type === 'kept' && who === 'hero');
}

/** A charm's own damage ignores shields, so it is shown as thorns. */
export function isCharmDamage({ type, cause }: Effect): boolean {
  return type === 'hurt' && cause.type === 'charm';
}

export function charmDamage(effects: readonly QuestEvent[]): number {
  return sumOf(effects, isCharmDamage);
}

/** The charm that the hero would use up by falling. */
export function reviverIn(effects: readonly QuestEvent[]): CharmId | undefined {
  const revival = effects.find(({ type }) => type === 'revived');
  return revival?.type === 'revived' && revival.cause.type === 'charm' ? revival.cause.charm : undefined;
}

export function wouldFall(effects: readonly QuestEvent[]): boolean {
  return effects.at(-1)?.points.hero === 0 || reviverIn(effects) !== undefined;
}
