// Events and tables in words, for the caption and for screen readers.

import type { ComponentChildren } from 'preact';
import type { FaceId } from '../../../../domain/dice-duel/quest/content/faces';
import { facesOf } from '../../../../domain/dice-duel/quest/dice';
import type { Cause, Effect, QuestEvent } from '../../../../domain/dice-duel/quest/events';
import type { StrikePreview } from '../../../../domain/dice-duel/quest/preview';
import type { FightState, Item } from '../../../../domain/dice-duel/quest/state';
import { isPlainTally, type Table } from './table';
import { nameOf, useQuestWords } from './words';

function nameOfCause(cause: Cause, { fight }: Table): string {
  if (cause.type === 'charm') return nameOf('charm', cause.charm);
  if (cause.type === 'foe') return nameOf('foe', cause.foe);
  if (cause.type === 'die') return nameOf('face', (fight && facesOf(fight)[cause.die]) ?? 'blank');
  return useQuestWords.now().plain(`cause ${cause.type}`);
}

export function nameOfItem(item: Item): string {
  const t = useQuestWords.now();
  if (item.type === 'face') return nameOf('face', item.face);
  if (item.type === 'charm') return nameOf('charm', item.charm);
  return 'amount' in item ? t.plain(`item ${item.type}`, { count: item.amount }) : t.plain(`item ${item.type}`);
}

function tellEffect(effect: Effect, table: Table): ComponentChildren {
  const t = useQuestWords.now();
  const { who, amount: count } = effect;
  const name = who === 'hero' ? nameOf('hero', table.state.setup.hero) : nameOf('foe', table.fight?.foe ?? '');
  const cause = nameOfCause(effect.cause, table);
  if (effect.type === 'tallied') {
    const what = t(effect.stat, { count: Math.abs(count) });
    return isPlainTally(effect) ? undefined : t(count > 0 ? 'tallyGained' : 'tallyLost', { cause, what });
  }
  if (effect.type !== 'hurt') return t(effect.type, { cause, name, count });
  if (effect.cause.type !== 'swords') return t('hurtBy', { cause, name, count });
  return t(count === 0 ? 'allBlocked' : effect.blocked ? 'hitPastShields' : 'hit', {
    name,
    count,
    blocked: effect.blocked,
  });
}

/** Undefined for an event that needs no words. */
export function tellEvent(event: QuestEvent, table: Table): ComponentChildren {
  const t = useQuestWords.now();
  if ('who' in event) return tellEffect(event, table);
  const foe = table.fight ? nameOf('foe', table.fight.foe) : '';
  switch (event.type) {
    case 'fight-began':
      return t(`began ${event.rank}`, { foe: nameOf('foe', event.foe) });
    case 'fumbled':
    case 'sword-gained':
    case 'dice-gained':
    case 'stolen':
    case 'webbed':
    case 'face-cracked':
    case 'fight-won':
      return t(event.type, { foe });
    case 'forgiven':
      return t('forgiven', { cause: nameOfCause(event.cause, table) });
    case 'gained':
    case 'paid':
      return t(event.cause.type === 'offer' ? event.type : 'gainedBy', {
        cause: nameOfCause(event.cause, table),
        what: nameOfItem(event.item),
      });
    case 'wagered':
      return t(event.isWon ? 'wagerWon' : 'wagerLost');
    default:
      return undefined;
  }
}

/** What a sighted player takes in at a glance when it is their turn. */
export function tellTable(state: FightState, { points }: StrikePreview): ComponentChildren {
  const { fight, hero } = state;
  const list = (faces: readonly FaceId[]): string => faces.map((face) => nameOf('face', face)).join(', ');
  return useQuestWords.now()('table', {
    foe: nameOf('foe', fight.foe),
    theirs: list(fight.foeFaces),
    own: list(facesOf(fight)),
    foeBefore: fight.points,
    foeAfter: points.foe,
    before: hero.points,
    after: points.hero,
  });
}
