import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { newCards, noteExplained } from '../../../../app/robot-lab/new-cards';
import { useApp } from '../../../../ui/app-context';
import { overScreen } from '../../../../ui/mount';
import { useAwaitedPart } from '../../../../ui/use-part';
import { OVERVIEW } from './deliveries';
import type { NewCardsProps } from './overview';

/** Before a puzzle: a word on each of its cards that the player has not met. */
export function CardPrimer(props: Omit<NewCardsProps, 'cards' | 'onClose'>): VNode | undefined {
  const { saves } = useApp();
  const [due, setDue] = useState(() => newCards(saves, props.among));
  const loaded = useAwaitedPart(due.length > 0 ? OVERVIEW : undefined, () => setDue([]));
  const close = (): void => {
    noteExplained(saves, due);
    setDue([]);
  };
  return loaded && overScreen(<loaded.NewCards {...props} cards={due} onClose={close} />);
}
