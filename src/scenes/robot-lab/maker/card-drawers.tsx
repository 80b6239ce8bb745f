import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CARDS, type Card, orderOf } from '../../../domain/robot-lab/cards';
import { OptionRow } from '../../../ui/rows';
import { CardFace, nameOf, useCardWords } from '../card-face';
import { useMakerWords } from './words';

const DRAWERS = ['belt', 'robots', 'if', 'again'] as const;
type Drawer = (typeof DRAWERS)[number];

function drawerOf(card: Card): Drawer {
  const { action, robot } = orderOf(card);
  if (robot || action === 'catch') return 'robots';
  if (action === 'mark' || action === 'again') return 'again';
  return action === 'if' ? 'if' : 'belt';
}

/** The drawer that is open, and the way to open the next or the one before. */
export function useDrawers(): [Drawer, (drawer: Drawer) => void, (by: number) => void] {
  const [drawer, setDrawer] = useState<Drawer>('belt');
  return [drawer, setDrawer, (by) => setDrawer(DRAWERS.at((DRAWERS.indexOf(drawer) + by) % DRAWERS.length) ?? drawer)];
}

interface CardDrawersProps {
  readonly drawer: Drawer;
  readonly onDrawer: (drawer: Drawer) => void;
  readonly onPick: (card: Card) => void;
  readonly onLook?: (card: Card | undefined) => void;
  /** Makes each card a switch. */
  readonly chosen?: readonly Card[];
}

/** Every card of the game, in four drawers. */
export function CardDrawers({ drawer, onDrawer, onPick, onLook, chosen }: CardDrawersProps): VNode {
  const [t, cardWords] = [useMakerWords(), useCardWords()];
  const cards = CARDS.filter((card) => drawerOf(card) === drawer);
  const group = useRef<HTMLDivElement>(null);
  // Another card now lies under the focus, or none does.
  useLayoutEffect(() => {
    onLook?.(cards[[...(group.current?.children ?? [])].findIndex((each) => each.matches(':focus'))]);
  }, [drawer]);
  return (
    <div class="drawers">
      <OptionRow label={t.plain('drawers')} options={DRAWERS} value={drawer} onChange={onDrawer}>
        {(each) => t(`drawer ${each}`)}
      </OptionRow>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a flex row everywhere */}
      <div ref={group} class="maker-cards" role="group" aria-label={t.plain('cards')}>
        {cards.map((card, place) => (
          <button
            // By place, so that the focus stays when the drawer changes.
            key={place}
            type="button"
            data-first={place === 0 || undefined}
            aria-label={nameOf(card, cardWords)}
            aria-pressed={chosen?.includes(card)}
            onClick={() => onPick(card)}
            onFocus={() => onLook?.(card)}
            onPointerEnter={() => onLook?.(card)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </div>
    </div>
  );
}
