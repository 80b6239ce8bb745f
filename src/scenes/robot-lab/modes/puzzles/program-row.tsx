import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Card } from '../../../../domain/robot-lab/cards';
import { Picture } from '../../../../ui/picture';
import { CardFace, nameOf, useCardWords } from '../../card-face';
import { useLabWords } from '../../words';
import type { PuzzleSession } from './puzzle-session';
import type { CardDrag } from './use-card-drag';

export interface RowProps {
  readonly session: PuzzleSession;
  readonly drag: CardDrag;
  /** The card that the player is looking at. */
  readonly onLook: (card: Card | undefined) => void;
}

function looking(
  card: Card,
  onLook: RowProps['onLook'],
): Record<'onFocus' | 'onPointerEnter' | 'onBlur' | 'onPointerLeave', () => void> {
  const [look, lookAway] = [(): void => onLook(card), (): void => onLook(undefined)];
  return { onFocus: look, onPointerEnter: look, onBlur: lookAway, onPointerLeave: lookAway };
}

/** The exception in flight: it rises from its card, hops over the skipped ones, and drops into its catch. */
function Alarm({ session: { animator, playback } }: Pick<RowProps, 'session'>): VNode | null {
  const ref = useRef<HTMLSpanElement>(null);
  const step = animator.step.value;
  const alarm = step?.after.alarm ?? (animator.isMoving.value ? step?.before.alarm : undefined);
  const at = playback.cursor.value - 1;
  useLayoutEffect(() => {
    const hover = (): void => {
      const slot = ref.current?.parentElement?.children[at];
      if (ref.current && slot instanceof HTMLElement) {
        Object.assign(ref.current.style, {
          left: `${slot.offsetLeft + slot.offsetWidth / 2}px`,
          top: `${slot.offsetTop}px`,
        });
      }
    };
    hover();
    window.addEventListener('resize', hover);
    return () => window.removeEventListener('resize', hover);
  });
  if (!alarm) return null;
  return (
    <span ref={ref} class="flying-alarm" style={{ '--speed': animator.speed.value }}>
      <Picture key={at} name={`robot-lab/alarm-${alarm.kind}`} class={step?.effect} />
    </span>
  );
}

export function ProgramRow({ session, drag, onLook }: RowProps): VNode {
  const t = useLabWords();
  const cardWords = useCardWords();
  const { puzzle, editor, playback, help } = session;
  const cards = [...puzzle.fixed, ...editor.cards.value];
  const remark = session.remark.value;
  const kept = typeof remark === 'object' ? remark.keep : help.slots;
  const cursor = playback.cursor.value;

  const slot = (index: number): VNode => {
    const card = cards[index];
    const place = index - puzzle.fixed.length;
    const step = playback.run.steps[index];
    const marks = [
      'slot',
      index < cursor && step?.effect,
      index === cursor - 1 && 'current',
      place >= kept && 'unwanted',
      drag.held?.place === place && 'target',
    ];
    const pick = (): void => {
      const picked = editor.picked.value;
      // With a card in hand, any other slot is where it goes.
      session.act(() => editor.togglePick(picked === undefined ? place : editor.move(picked, place)));
      session.showAfter(place);
    };
    return (
      <div key={index} class={marks.filter(Boolean).join(' ')} data-place={place < 0 ? undefined : place}>
        {card && place < 0 && (
          <span class="bolted" role="img" aria-label={t.plain('bolted', { card: nameOf(card, cardWords) })}>
            <CardFace card={card} />
          </span>
        )}
        {card && place >= 0 && (
          <button
            type="button"
            aria-label={t.plain('placed', { place: place + 1, card: nameOf(card, cardWords) })}
            aria-pressed={editor.picked.value === place}
            {...looking(card, onLook)}
            {...drag.grip(card, place, pick)}
          >
            <CardFace card={card} />
          </button>
        )}
        {!card && (
          <span
            class={index === cards.length ? 'empty next' : 'empty'}
            onPointerUp={() => editor.picked.value !== undefined && !drag.held && pick()}
          >
            {place === puzzle.par - 1 ? t('parSlot') : place + 1}
          </span>
        )}
        {help.showsBelt && (
          <small class="belt-after" aria-hidden>
            {step?.effect === 'ran' && step.after.belt.join(' ')}
          </small>
        )}
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div class="program" role="group" aria-label={t.plain('program')}>
      {Array.from({ length: Math.max(cards.length, puzzle.fixed.length + help.slots) }, (_, index) => slot(index))}
      <Alarm session={session} />
    </div>
  );
}

export function Palette({ session, drag, onLook }: RowProps): VNode {
  const cardWords = useCardWords();
  const remark = session.remark.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div class="palette" role="group" aria-label={useLabWords().plain('palette')}>
      {session.puzzle.cards.map((card, index) => (
        <button
          key={card}
          type="button"
          class={typeof remark === 'object' && remark.next === card ? 'hinted' : ''}
          aria-label={nameOf(card, cardWords)}
          data-first={index === 0 || undefined}
          {...looking(card, onLook)}
          {...drag.grip(card, undefined, () => session.lay(card))}
        >
          <CardFace card={card} />
        </button>
      ))}
    </div>
  );
}
