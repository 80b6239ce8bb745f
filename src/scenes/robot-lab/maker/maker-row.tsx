import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { DRAFT_LIMITS, type DraftEditor } from '../../../app/robot-lab/puzzle-draft';
import type { Card } from '../../../domain/robot-lab/cards';
import { useApp } from '../../../ui/app-context';
import { Tool } from '../../../ui/button';
import { focus } from '../../../ui/focus';
import { CardFace, nameOf, useCardWords } from '../card-face';
import { useMakerWords } from './words';

export interface RowWork {
  /** The place of the card that is picked up. New cards go in before it, and otherwise at the end. */
  readonly picked: Signal<number | undefined>;
  lay(card: Card): void;
  /** The card that has the focus, or else the picked one, or else the last. */
  erase(): void;
  move(by: number): void;
}

const cardAt = (place: number): HTMLElement | null => document.querySelector(`.maker-row [data-at="${place}"]`);

export function focusedPlace(): number | undefined {
  const place = document.activeElement?.getAttribute('data-at');
  return place ? Number(place) : undefined;
}

export function useRowWork(editor: DraftEditor): RowWork {
  const { sound } = useApp();
  const picked = useSignal<number | undefined>(undefined);
  const row = (): readonly Card[] => editor.draft.peek().row;
  const change = (next: readonly Card[], place?: number): void => {
    sound.play('robot-lab/lay', next.length < row().length ? 0.7 : 1);
    picked.value = place;
    editor.change({ row: next });
  };
  return {
    picked,
    lay(card) {
      if (row().length >= DRAFT_LIMITS.row) sound.play('ui/refuse');
      else change(row().toSpliced(picked.value ?? row().length, 0, card));
    },
    erase() {
      const last = row().length - 1;
      const place = focusedPlace() ?? picked.value ?? last;
      if (focusedPlace() === last) focus(cardAt(last - 1));
      if (last >= 0) change(row().toSpliced(place, 1));
    },
    move(by) {
      const from = picked.value ?? -1;
      const [card, other] = [row()[from], row()[from + by]];
      if (!card || !other) return;
      if (focusedPlace() === from) focus(cardAt(from + by));
      change(
        row()
          .with(from, other)
          .with(from + by, card),
        from + by,
      );
    },
  };
}

export function MakerRow({ row, work }: { readonly row: readonly Card[]; readonly work: RowWork }): VNode {
  const [t, cardWords] = [useMakerWords(), useCardWords()];
  const picked = work.picked.value;
  return (
    <div class="maker-row">
      <ol class="maker-cards" aria-label={t.plain('program')}>
        {row.map((card, place) => (
          <li key={place}>
            <button
              type="button"
              data-at={place}
              aria-label={`${place + 1}: ${nameOf(card, cardWords)}`}
              aria-pressed={place === picked}
              onClick={() => {
                work.picked.value = place === picked ? undefined : place;
              }}
            >
              <CardFace card={card} />
            </button>
          </li>
        ))}
        {row.length < DRAFT_LIMITS.row && <li class="next-slot" aria-hidden />}
      </ol>
      {picked !== undefined && (
        <Tool picture="arrow" isMirrored label={t.plain('moveLeft')} onPress={() => work.move(-1)} />
      )}
      {picked !== undefined && <Tool picture="arrow" label={t.plain('moveRight')} onPress={() => work.move(1)} />}
      <Tool picture="erase" label={t.plain('removeCard')} isDisabled={row.length === 0} onPress={work.erase} />
    </div>
  );
}
