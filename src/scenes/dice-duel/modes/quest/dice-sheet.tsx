import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { contentOf } from '../../../../domain/dice-duel/quest/content/editions';
import type { FaceId } from '../../../../domain/dice-duel/quest/content/faces';
import { canPlace, type FaceItem, placesCovered, suggestedPlace } from '../../../../domain/dice-duel/quest/placing';
import type { Die, Place, QuestState } from '../../../../domain/dice-duel/quest/state';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/button';
import { CloseButton } from '../../../../ui/close-button';
import { Dialog } from '../../../../ui/dialog';
import { withIcons } from '../../../../ui/picture';
import { DieFace, nameAndRule } from './pictures';
import { explaining } from './session';
import type { Table } from './table';
import { nameOf, useQuestWords } from './words';

// The hero's dice unfolded: to look at, and to put a new face on.
import './dice-sheet.css';

interface SheetProps {
  readonly dice: readonly Die[];
  readonly children: (face: FaceId, place: Place) => VNode;
}

export function DiceSheet({ dice, children }: SheetProps): VNode {
  return (
    <div class="dice-sheet">
      {dice.map((faces, die) => (
        <div key={die}>{faces.map((face, side) => children(face, { die, side }))}</div>
      ))}
    </div>
  );
}

function labelOf(face: FaceId, { die, side }: Place): string {
  return useQuestWords.now().plain('side', { die: die + 1, side: side + 1, face: nameOf('face', face) });
}

export function DiceBag({ table, onClose }: { readonly table: Table; readonly onClose: () => void }): VNode {
  const [t, content] = [useQuestWords(), contentOf(table.state)];
  const explained = useSignal<ComponentChildren>(undefined);
  return (
    <Dialog
      class="dice-dialog"
      title={t('yourDice')}
      onClose={onClose}
      on={{ undo: onClose }}
      buttons={
        <span class="dialog-corner">
          <CloseButton isFirst onPress={onClose} />
        </span>
      }
    >
      <DiceSheet dice={(table.fight ?? table.hero).dice}>
        {(face, place) => (
          <button
            key={place.side}
            type="button"
            aria-label={labelOf(face, place)}
            {...explaining(explained, nameAndRule(content, 'face', face))}
          >
            <DieFace face={face} />
          </button>
        )}
      </DiceSheet>
      <p class="sheet-note" aria-live="polite">
        <span>{explained.value ?? t('aboutDice')}</span>
      </p>
    </Dialog>
  );
}

interface PlacingProps {
  readonly state: QuestState;
  readonly item: FaceItem;
  readonly onPlace: (place: Place) => void;
  readonly onCancel: () => void;
}

export function Placing({ state, item, onPlace, onCancel }: PlacingProps): VNode {
  const { input, sound } = useApp();
  const t = useQuestWords();
  const [suggested] = useState(() => suggestedPlace(state, item));
  const [chosen, setChosen] = useState(suggested);
  const [hasSheet, setHasSheet] = useState(false);
  const covered = placesCovered(state, item, chosen);
  const isAt = (place: Place, { die, side }: Place): boolean => place.die === die && place.side === side;
  const lost = [...new Set(covered.map(({ die, side }) => state.hero.dice[die]?.[side] ?? 'blank'))];
  const named = (faces: readonly FaceId[]): VNode => <b>{faces.map((face) => nameOf('face', face)).join(', ')}</b>;

  const side = (face: FaceId, place: Place): VNode => {
    const isFree = canPlace(state, item, place);
    // A first click or tap only shows what would change. Keys and pads do that by moving the focus.
    const look = (): unknown => isFree && /keyboard|pad/.test(input.device.peek()) && setChosen(place);
    const isCovered = covered.some((each) => isAt(each, place));
    const press = (): void =>
      !isFree ? sound.play('ui/refuse') : isAt(place, chosen) ? onPlace(place) : setChosen(place);
    return (
      <button
        key={place.side}
        type="button"
        aria-label={labelOf(face, place)}
        aria-disabled={!isFree || undefined}
        data-first={isAt(place, suggested) || undefined}
        onFocus={look}
        aria-pressed={isCovered}
        onClick={press}
      >
        {isCovered ? (
          <DieFace key="new" face={item.face} class="new">
            <DieFace face={face} class="copy" />
          </DieFace>
        ) : (
          <DieFace face={face} />
        )}
      </button>
    );
  };

  return (
    <Dialog
      key={hasSheet}
      class="dice-dialog placing"
      title={t(hasSheet ? 'whereTo' : 'upgrade')}
      onClose={onCancel}
      buttons={
        <>
          <Button
            class={hasSheet ? 'half' : 'swap'}
            isDefault
            isFirst={!hasSheet}
            isSilent
            onPress={() => onPlace(chosen)}
          >
            {t('place')}
          </Button>
          {!hasSheet && (
            <Button class="half" onPress={() => setHasSheet(true)}>
              {t('otherSide')}
            </Button>
          )}
          <Button class="half" onPress={onCancel}>
            {t('otherReward')}
          </Button>
        </>
      }
    >
      {hasSheet ? (
        <DiceSheet dice={state.hero.dice}>{side}</DiceSheet>
      ) : (
        <div class="face-swap" aria-hidden>
          {lost.map((face) => (
            <DieFace key={face} face={face} />
          ))}
          {withIcons('▶')}
          <DieFace face={item.face} class="new" />
          {covered.length > 1 && <b>×{covered.length}</b>}
        </div>
      )}
      <p class="sheet-note" aria-live="polite">
        <span>{t('covers', { count: covered.length, face: named([item.face]), faces: named(lost) })}</span>
        {!hasSheet && <span>{t('suggested')}</span>}
      </p>
    </Dialog>
  );
}
