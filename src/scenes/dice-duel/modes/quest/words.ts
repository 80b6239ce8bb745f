import type { ComponentChildren } from 'preact';
import type { Content } from '../../../../domain/dice-duel/quest/content/editions';
import type { EventId } from '../../../../domain/dice-duel/quest/content/events';
import { type IdsByKind, ruleNumbers } from '../../../../domain/dice-duel/quest/rule-numbers';
import quest from '../../../../locales/en/play/quest';
import questContent from '../../../../locales/en/play/quest-content';
import type { Catalogue } from '../../../../locales/phrases';
import { phrasebook } from '../../../../ui/phrasebook';

export const useQuestWords = phrasebook(quest, 'quest');

const contentWords = phrasebook<Catalogue>(questContent, 'quest-content');

type Kind = keyof IdsByKind;

export function nameOf(kind: Kind | 'act' | 'event', id: string): string {
  return contentWords.now().plain(`${kind}.${id}.name`, { count: 0 });
}

/** One line, with the numbers of the edition that is played. */
export function ruleOf<K extends Kind>(content: Content, kind: K, id: IdsByKind[K], part = 'rule'): ComponentChildren {
  return contentWords.now()(`${kind}.${id}.${part}`, { count: 0, ...ruleNumbers(content, kind, id) });
}

export function storyOf(event: EventId): ComponentChildren {
  return contentWords.now()(`event.${event}.rule`, { count: 0 });
}
