import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasSolvedLittle } from '../../../../app/robot-lab/new-cards';
import type { Card } from '../../../../domain/robot-lab/cards';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { useFactoryWords } from '../../factory/words';
import { CardPrimer } from '../puzzles/card-primer';
import type { EasierOffer } from '../puzzles/overview';

interface EndlessToolsProps {
  readonly cards: readonly Card[];
  readonly onSkip: () => void;
  /** Offered to a newcomer, along with the new cards. */
  readonly easier?: EasierOffer;
}

/** What Endless adds to a puzzle's screen: the way past it, and a word on each card that the player has not met. */
export function EndlessTools({ cards, onSkip, easier }: EndlessToolsProps): VNode {
  const { saves, input } = useApp();
  // An address or a host that names a puzzle gets it at once.
  const [explains] = useState(input.gestures.peek() > 0);
  return (
    <>
      <Button class="skip-puzzle" onPress={onSkip}>
        {useFactoryWords()('skipPuzzle')}
      </Button>
      {explains && <CardPrimer among={cards} easier={hasSolvedLittle(saves) ? easier : undefined} />}
    </>
  );
}
