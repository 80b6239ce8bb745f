import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../ui/button';
import { overScreen } from '../../../../ui/mount';
import { Picture } from '../../../../ui/picture';
import { OptionRow } from '../../../../ui/rows';
import { useAwaitedPart } from '../../../../ui/use-part';
import { screenPart } from '../../../common/parts';
import { useFloorWords } from '../../floor-words';
import { factsOf, verdictPicture } from './delivery-facts';
import type { PuzzleSession } from './puzzle-session';

/** With more, only the overview leads to a delivery. */
const MOST_TABS = 6;

export const OVERVIEW = screenPart(() => import('./overview'));

interface Props {
  readonly session: PuzzleSession;
}

/** Opens the overview of all deliveries. Where there is room, tabs choose one and say which have passed. */
export function DeliveryTabs({ session, isLater }: Props & { readonly isLater: boolean }): VNode {
  const t = useFloorWords();
  const { playback, puzzle } = session;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => {
    session.lessons.noteUse('deliveries');
    setOpen(false);
  };
  const overview = useAwaitedPart(isOpen ? OVERVIEW : undefined, close);
  const verdicts = playback.verdicts.value;
  const nameOf = (test: number): string =>
    t.plain(verdicts[test] === undefined ? 'delivery' : verdicts[test] ? 'deliveryPassed' : 'deliveryFailed', {
      number: test + 1,
    });
  const shown = playback.test.value;
  const count = puzzle.tests.length;
  return (
    <div class={isLater ? 'deliveries later' : 'deliveries'} inert={isLater}>
      <Button label={t.plain('deliveries')} onPress={() => setOpen(true)}>
        <span class="delivery-tab">
          <Picture name={verdictPicture(verdicts[shown])} />
          {shown + 1}/{count}
        </span>
        <span>{t('deliveries')}</span>
      </Button>
      {count <= MOST_TABS && (
        <OptionRow
          label={t.plain('deliveries')}
          options={[...puzzle.tests.keys()]}
          value={shown}
          onChange={(test) => session.showDelivery(test)}
        >
          {(test) => (
            <>
              <span class="unseen">{nameOf(test)}</span>
              <span class="delivery-tab" aria-hidden>
                <Picture name={verdictPicture(verdicts[test])} />
                {test + 1}
              </span>
            </>
          )}
        </OptionRow>
      )}
      {overview && overScreen(<overview.Overview session={session} onClose={close} />)}
    </div>
  );
}

export function DeliveryFacts({ session }: Props): VNode {
  const { test, isRunning } = session.playback;
  return (
    <p class="unseen" role="note" aria-live={isRunning.value ? 'off' : 'polite'}>
      {factsOf(session, test.value, useFloorWords())}
    </p>
  );
}
