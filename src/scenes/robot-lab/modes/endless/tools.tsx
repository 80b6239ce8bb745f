import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../../domain/robot-lab/cards';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { Dialog } from '../../../../ui/dialog';
import { overScreen } from '../../../../ui/mount';
import { Picture } from '../../../../ui/picture';
import { useFactoryWords } from '../../factory/words';
import { useFloorWords } from '../../floor-words';
import { CardPrimer } from '../puzzles/card-primer';

interface EasierOffer {
  /** Of the puzzle at hand. */
  readonly par: number;
  readonly onAccept: () => void;
}

interface EndlessToolsProps {
  readonly cards: readonly Card[];
  readonly onSkip: () => void;
  /** Offered before the new cards. */
  readonly easier?: EasierOffer;
}

/** A player who has said no is not asked again during the visit. */
let hasDeclined = false;

function WarmUp({ par, onAccept, onClose }: EasierOffer & { readonly onClose: () => void }): VNode {
  const t = useFloorWords();
  return (
    <Dialog
      title={t('warmUp')}
      crest={<Picture name="robot-lab/r2d2" />}
      onClose={onClose}
      buttons={
        <>
          <Button isDefault onPress={onAccept}>
            {t('playEasy')}
          </Button>
          <Button onPress={onClose}>{t('playThis')}</Button>
        </>
      }
    >
      <p>{t('tooSoon', { par })}</p>
    </Dialog>
  );
}

/** What Endless adds to a puzzle's screen: the way past it, a warm-up, and a word on each card that the player has not met. */
export function EndlessTools({ cards, onSkip, easier }: EndlessToolsProps): VNode {
  const { input } = useApp();
  // An address or a host that names a puzzle gets it at once.
  const [explains] = useState(input.gestures.peek() > 0);
  const [offer, setOffer] = useState(hasDeclined ? undefined : easier);
  const decline = (): void => {
    hasDeclined = true;
    setOffer(undefined);
  };
  return (
    <>
      <Button class="skip-puzzle" onPress={onSkip}>
        {useFactoryWords()('skipPuzzle')}
      </Button>
      {explains && (offer ? overScreen(<WarmUp {...offer} onClose={decline} />) : <CardPrimer among={cards} />)}
    </>
  );
}
