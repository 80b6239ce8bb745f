import './result-dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { useCommonWords } from '../../ui/words';

interface ResultDialogProps {
  readonly title: ComponentChildren;
  readonly crest: ComponentChildren;
  readonly children: ComponentChildren;
  readonly onPlayAgain: () => void;
  /** A button that leads on, such as to the next level. */
  readonly onward?: ComponentChildren;
  /** A button that comes first, where playing the same thing again is not what most players want. */
  readonly lead?: ComponentChildren;
  readonly class?: string;
}

const CONFETTI = 44;

/** It falls once. Steps of the golden ratio spread the pieces evenly, with no pattern to see. */
function Confetti(): VNode {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <i
          key={piece}
          style={{ '--across': (piece * 0.618) % 1, '--late': piece / CONFETTI, '--spin': ((piece * 7) % 5) - 2.5 }}
        />
      ))}
    </div>
  );
}

export function ResultDialog({
  title,
  crest,
  children,
  onPlayAgain,
  onward,
  lead,
  class: className = '',
}: ResultDialogProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const openMenu = (): void => app.openMenu();
  return (
    <>
      <Dialog
        class={`result ${app.round.value} ${className}`}
        title={title}
        crest={crest}
        on={{ back: openMenu }}
        buttons={
          <>
            {lead}
            <Button isDefault={!lead} onPress={onPlayAgain}>
              {t('playAgain')}
            </Button>
            {onward}
            <Button onPress={openMenu}>{t('menu')}</Button>
          </>
        }
      >
        {children}
      </Dialog>
      {app.round.value === 'won' && <Confetti />}
    </>
  );
}

/** Figures side by side, each under its name. Those without a value are left out. */
export function Facts({
  items,
}: {
  readonly items: readonly (readonly [name: ComponentChildren, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="facts">
      {items.map(
        ([name, value], index) =>
          value !== undefined && (
            <div key={index}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
