import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { uncaughtStep } from '../../../../app/robot-lab/uncaught';
import { type Card, isAgain, loopStart, orderOf } from '../../../../domain/robot-lab/cards';
import { MAGIC_VALUE } from '../../../../domain/robot-lab/exceptions';
import { type CrateScale, crateColour } from '../../../../entities/robot-lab/crate-scale';
import { Button } from '../../../../ui/button';
import { Picture } from '../../../../ui/picture';
import { CardFace, nameOf, useCardWords } from '../../card-face';
import { useFloorWords } from '../../floor-words';
import { useLabWords } from '../../words';
import { Pointer } from './pointer';
import type { Looked, PuzzleSession } from './puzzle-session';
import type { CardDrag } from './use-card-drag';

export interface RowProps {
  readonly session: PuzzleSession;
  readonly drag: CardDrag;
  /** The card that the player is looking at. */
  readonly onLook: (looked: Looked | undefined, isHover?: boolean) => void;
}

export function looking(
  looked: Looked,
  onLook: RowProps['onLook'],
): Record<'onFocus' | 'onPointerEnter' | 'onBlur' | 'onPointerLeave', () => void> {
  const [look, lookAway] = [(): void => onLook(looked), (): void => onLook(undefined)];
  return { onFocus: look, onPointerEnter: () => onLook(looked, true), onBlur: lookAway, onPointerLeave: lookAway };
}

function MiniBelt({ belt, scale }: { readonly belt: readonly number[]; readonly scale: CrateScale }): VNode {
  return (
    <span class="belt-after" aria-hidden>
      {belt.map((value, index) => (
        <i
          key={index}
          class={value === MAGIC_VALUE ? 'trouble' : ''}
          style={{ '--level': scale(value), '--colour': crateColour(scale(value)) }}
        />
      ))}
    </span>
  );
}

/** The part of a loop's rail that passes over a card. */
function railAt(row: readonly Card[], index: number): string | undefined {
  const loops = row.flatMap((card, end) => (isAgain(card) ? { start: loopStart(row, end), end } : []));
  const around = loops.filter(({ start, end }) => start <= index && index <= end);
  if (around.length === 0) return undefined;
  const [starts, ends] = [around.some(({ start }) => start === index), around.some(({ end }) => end === index)];
  const goesOn = around.some(({ end }) => end > index);
  return ['rail', starts && 'starts', ends && 'ends', goesOn && 'goes-on'].filter(Boolean).join(' ');
}

/** The place of the card whose alarm nothing will catch, once that card has run. */
function failedPlace({ run, cursor }: PuzzleSession['playback']): number | undefined {
  const step = uncaughtStep(run);
  return step && run.steps.indexOf(step) < cursor.value ? step.place : undefined;
}

/** The exception rises from its card, hops over the skipped ones, and drops into its catch. With none ahead, it stays. */
function Alarm({ session: { animator, playback } }: Pick<RowProps, 'session'>): VNode | null {
  const ref = useRef<HTMLSpanElement>(null);
  const step = animator.step.value;
  const alarm = step?.after.alarm ?? (animator.isMoving.value ? step?.before.alarm : undefined);
  const at = failedPlace(playback) ?? playback.step?.place ?? 0;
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
  const floorWords = useFloorWords();
  const cardWords = useCardWords();
  const { puzzle, editor, playback, help, hintedEdit: edit, pointed } = session;
  const laid = editor.cards.value.length;
  const cards = [...puzzle.fixed, ...editor.cards.value];
  const { steps, isEndless } = playback.run;
  const done = steps.slice(0, playback.cursor.value);
  const current = playback.step;
  const failed = failedPlace(playback);
  const { gap, from } = drag.held ?? {};
  // Slots past par open one at a time, for as long as the row falls short.
  const slots = Math.max(laid, puzzle.par, Math.min(help.slots, session.looksRight ? 0 : laid + 1));

  const boltedName = (card: Card): string => t.plain('bolted', { card: nameOf(card, cardWords) });

  const slot = (index: number): VNode => {
    const card = cards[index];
    const place = index - puzzle.fixed.length;
    const visits = done.filter((step) => step.place === index);
    const step = visits.at(-1);
    const shownStep = step ?? steps.find((each) => each.place === index);
    const laps = visits.filter(({ jumpsTo }) => jumpsTo !== undefined).length;
    const isStuck =
      isEndless && playback.isAtEnd && index === steps.findLast(({ jumpsTo }) => jumpsTo !== undefined)?.place;
    const rail = railAt(cards, index);
    const isJumpedOver = current?.jumpsTo !== undefined && current.jumpsTo <= index && index <= current.place;
    const before = cards[index - 1];
    const marks = [
      'slot',
      step?.effect,
      index === failed
        ? 'failed'
        : index === current?.place && !(failed !== undefined && playback.isAtEnd) && 'current',
      before && orderOf(before).action === 'if' && 'guarded',
      session.isUnwanted(place) && 'unwanted',
      (drag.held ? gap === place : edit?.place === place && edit.type === 'insert' && card) && 'gap',
      gap === place + 1 && (gap === slots ? 'before-gap last' : 'before-gap'),
      from === place && 'lifted',
    ];
    const pick = (): void => session.press(place);
    return (
      <div key={index} class={marks.filter(Boolean).join(' ')} data-place={place < 0 ? undefined : place}>
        {card && place < 0 && (
          <span class="bolted" role="img" aria-label={boltedName(card)} title={boltedName(card)}>
            <CardFace card={card} />
          </span>
        )}
        {card && place >= 0 && (
          <button
            type="button"
            aria-label={t.plain('placed', { place: place + 1, card: nameOf(card, cardWords) })}
            aria-pressed={editor.picked.value === place}
            {...looking({ card, place }, onLook)}
            {...drag.grip(card, place, pick)}
          >
            <CardFace card={card} />
            {typeof pointed === 'object' && 'place' in pointed && pointed.place === place && <Pointer />}
          </button>
        )}
        {card && editor.picked.value === place && !drag.held && (
          <span class="bin">
            <Button class="round" label={t.plain('remove')} onPress={() => session.act(() => editor.remove(place))}>
              <Picture name="ui/bin" />
              {pointed === 'remove' && <Pointer />}
            </Button>
          </span>
        )}
        {!card && (
          <span
            class={index === cards.length ? 'empty next' : 'empty'}
            onPointerUp={() => editor.picked.value !== undefined && !drag.held && pick()}
          >
            {place === puzzle.par - 1 && session.lessons.controls.value.has('par') ? t('parSlot') : place + 1}
          </span>
        )}
        {rail && <i class={isJumpedOver ? `${rail} jumping` : rail} />}
        {step?.holds !== undefined && !session.floor.hidesValues && (
          <span class={step.holds ? 'answer yes' : 'answer'}>
            {isStuck ? (
              <Picture name="robot-lab/dizzy" class="icon dizzy" />
            ) : laps > 0 ? (
              `${laps}×`
            ) : (
              floorWords(step.holds ? 'yes' : 'no')
            )}
          </span>
        )}
        {help.showsBelt && (
          <MiniBelt belt={shownStep?.effect === 'ran' ? shownStep.after.belt : []} scale={session.floor.scale} />
        )}
      </div>
    );
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: these are not the fields of a form
    <div class="program" role="group" aria-label={t.plain('program')}>
      {Array.from({ length: puzzle.fixed.length + slots }, (_, index) => slot(index))}
      <Alarm session={session} />
    </div>
  );
}
