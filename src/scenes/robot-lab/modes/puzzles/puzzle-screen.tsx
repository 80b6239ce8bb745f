import { onPage } from '../../../../ui/on-page';
import './puzzle-screen.css';
import './deliveries.css';
import './help-line.css';
import './cards.css';
import './belt-after.css';
import './card-marks.css';
import './pointer.css';
import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Viewer } from '../../../../app/round/viewer';
import type { Spots } from '../../../../engine/screen-area';
import { useApp } from '../../../../ui/app-context';
import { Tool } from '../../../../ui/button';
import { focus } from '../../../../ui/focus';
import { Hints } from '../../../../ui/hints';
import { type ActionHandlers, restoreFocus } from '../../../../ui/layers';
import { GameFrame } from '../../../common/game-frame';
import { Outcome } from '../../../common/result-dialog';
import { CardFace, useCardWords, widestLabel } from '../../card-face';
import { LabFloor } from '../../lab-floor';
import { Stars } from '../../menu-panels';
import { useLabWords } from '../../words';
import { DeliveryFacts, DeliveryTabs } from './deliveries';
import { HelpLine } from './help-line';
import { Palette } from './palette';
import { ProgramRow } from './program-row';
import { HintButton, RunControls } from './puzzle-controls';
import type { PuzzleFraming } from './puzzle-request';
import type { Looked, PuzzleSession } from './puzzle-session';
import { useCardDrag } from './use-card-drag';

interface PuzzleScreenProps {
  readonly session: PuzzleSession;
  readonly framing: PuzzleFraming;
  readonly viewer?: Viewer;
  readonly hasResult: ReadonlySignal<boolean>;
  readonly onLayout: (spots: Spots) => void;
}

/** The place in the program that has the focus. */
function focusedPlace(): number | undefined {
  const place = document.activeElement?.closest<HTMLElement>('[data-place]')?.dataset.place;
  return place === undefined ? undefined : Number(place);
}

function focusPlace(place: number): void {
  focus(document.querySelector<HTMLElement>(`[data-place="${place}"] button`));
}

function shortcuts(session: PuzzleSession): ActionHandlers {
  const { editor } = session;
  const carry = (by: number) => (): boolean => {
    const picked = editor.picked.value;
    if (picked === undefined || picked !== focusedPlace()) return false;
    session.act(() => focusPlace(editor.move(picked, picked + by)));
    return true;
  };
  const erase = (): void => {
    const last = editor.cards.value.length - 1;
    const focused = focusedPlace();
    if (focused === last) focusPlace(last - 1);
    session.act(() => editor.remove(focused ?? editor.picked.value ?? last));
  };
  const putDown = (): boolean => {
    const picked = editor.picked.value;
    if (picked !== undefined) editor.togglePick(picked);
    return picked !== undefined;
  };
  return {
    left: carry(-1),
    right: carry(1),
    erase,
    back: putDown,
    undo: () => session.act(() => editor.undo()),
    run: () => session.run(),
    step: () => session.step('stepOn'),
    'step-back': () => session.step('stepBack'),
  };
}

export function PuzzleScreen({ session, framing, viewer, hasResult, onLayout }: PuzzleScreenProps): VNode {
  const app = useApp();
  const t = useLabWords();
  const { puzzle, editor, help, animator, floor } = session;
  const cardWords = useCardWords();
  const label = useMemo(() => widestLabel([...puzzle.fixed, ...puzzle.cards], cardWords), [cardWords.plain('again')]);
  const controls = session.lessons.controls.value;
  // The card that has the focus on arrival must not push the chapter's idea off the screen.
  const [arrivedAt] = useState(app.input.gestures.peek());
  const onLook = (looked: Looked | undefined, isHover = false): void => {
    // A finger never moves the focus on purpose: it lands on a card when a dialog or a button goes.
    const isSteered = app.input.device.peek() !== 'touch' && app.input.gestures.peek() > arrivedAt;
    if (isHover || !looked || isSteered) session.looked.value = looked;
  };
  const drag = useCardDrag((card, from, gap) => session.drop(card, from, gap));
  useLayoutEffect(restoreFocus, [editor.cards.value, editor.picked.value, session.suggestsHint]);
  const startOver = (): void => session.act(() => editor.clear());

  const status = (
    <p class="puzzle-name">
      <strong>{framing.title()}</strong>
      {controls.has('par') && (
        <span>
          <Stars count={session.store?.stars?.() ?? session.stars} />{' '}
          {puzzle.par === 1 ? t('oneCard') : t('par', puzzle)}
        </span>
      )}
    </p>
  );
  const { solution } = session;
  const caption = framing.caption?.();
  const tools = (
    <>
      {solution && (
        <Tool picture="star" label={t.plain('solution')} onPress={() => session.act(() => editor.replace(solution))} />
      )}
      {session.showsBulb && !viewer && <HintButton session={session} place="wide" />}
      {controls.has('undo') && (
        <Tool
          picture="undo"
          label={t.plain('undo')}
          isDisabled={editor.earlier.value.length === 0}
          onPress={() => session.act(() => editor.undo())}
        />
      )}
      {framing.tools?.()}
    </>
  );
  return (
    <>
      <GameFrame
        title={t.plain('title')}
        status={status}
        tools={tools}
        on={shortcuts(session)}
        onRestart={startOver}
        viewer={viewer}
        onward={framing.onward?.()}
      >
        <div
          class={viewer ? 'puzzle watched' : session.isGuided ? 'puzzle guided' : 'puzzle'}
          style={{ '--cards': puzzle.cards.length, '--slots': puzzle.fixed.length + help.slots, '--label': label }}
          inert={viewer !== undefined}
        >
          {caption && <p class="goal">{caption}</p>}
          <DeliveryFacts session={session} />
          <DeliveryTabs session={session} isLater={!viewer && !controls.has('deliveries')} />
          <LabFloor
            animator={animator}
            robots={floor.needs.robots}
            hidesValues={floor.hidesValues}
            onLayout={onLayout}
          />
          {!viewer && <HelpLine session={session} framing={framing} />}
          <ProgramRow session={session} drag={drag} onLook={onLook} />
          {!viewer && (
            <div class="puzzle-desk">
              <Palette session={session} drag={drag} onLook={onLook} />
              <RunControls session={session} />
            </div>
          )}
          {!viewer && (
            <div class={controls.has('stepping') ? 'puzzle-keys' : 'puzzle-keys later'}>
              <Hints
                items={[
                  ['step-back', t('stepBack')],
                  ['step', t('step')],
                  ['erase', t('remove')],
                  ['undo', t('undo')],
                ]}
              />
            </div>
          )}
        </div>
      </GameFrame>
      {drag.held && (
        <div class="dragged-card" style={{ left: onPage(drag.held.x), top: onPage(drag.held.y) }} aria-hidden>
          <CardFace card={drag.held.card} />
        </div>
      )}
      {hasResult.value && <Outcome>{framing.result?.(session)}</Outcome>}
    </>
  );
}
