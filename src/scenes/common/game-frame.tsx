import { watchSize } from '../../engine/watch-size';
import { ContinueOffer } from './saving';
import './game-frame.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Viewer } from '../../app/round/viewer';
import { type Area, areaOf } from '../../engine/screen-area';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton, Tool } from '../../ui/button';
import type { ActionHandlers } from '../../ui/layers';
import { ShareDialog } from '../../ui/share-dialog';
import { useLayer } from '../../ui/use-layer';
import { useCommonWords } from '../../ui/words';
import { PauseDialogs } from './pause-dialogs';
import { useReplayWords } from './replay-words';
import { useShownRound } from './scene-context';
import { WatchBar } from './watch-bar';

interface GameFrameProps {
  readonly title: string;
  /** The game's figures, in the top bar. */
  readonly status: ComponentChildren;
  /** Buttons of the game's own, beside sound and pause. */
  readonly tools?: ComponentChildren;
  /** HTML over the play field. A game that has any is worked by moving the focus through it, and not by steering. */
  readonly children?: ComponentChildren;
  readonly on?: ActionHandlers;
  readonly footer?: ComponentChildren;
  /** Told where the play field is, at first and whenever that changes. */
  readonly onField?: (area: Area) => void;
  readonly onRestart: () => void;
  /** The pause dialog's way out, where that is not the menu. */
  readonly whilePaused?: ComponentChildren;
  /** For a replay, whose bar then takes the place of the footer and of the game's own keys. */
  readonly viewer?: Viewer;
  readonly onward?: ComponentChildren;
}

/** The bars around a play field. CSS lays them out, and the canvas draws into the room that is left. */
export function GameFrame({
  title,
  status,
  tools,
  children,
  on,
  footer,
  onField,
  onRestart,
  whilePaused,
  viewer,
  onward,
}: GameFrameProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const { watched, keeper } = useShownRound();
  const earlier = keeper?.earlier.value;
  const offered = earlier?.stake.kind === 'nothing' ? undefined : earlier;
  const isNavigable = children !== undefined || viewer !== undefined;
  // A maze must not move or turn under the player's first move, so it leaves the offer's row free for good.
  const hasOfferRow = useRef(false);
  hasOfferRow.current = offered !== undefined || (hasOfferRow.current && !isNavigable);
  const [isSharing, setSharing] = useState(false);
  const replayWords = useReplayWords();
  const [isBack, setBack] = useState(false);
  const toResult =
    watched?.resultScreen &&
    ((): void => {
      viewer?.finish();
      setBack(true);
    });
  const handlers = viewer
    ? {
        step: () => viewer.skip(1),
        'step-back': () => viewer.skip(-1),
        back: toResult ?? (() => app.navigation.openMenu()),
      }
    : { ...on, ...(offered && !isNavigable && { confirm: () => app.navigation.continueRound(offered) }) };
  const layer = useLayer('screen', handlers, isNavigable);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = field.current;
    if (!element || !onField) return undefined;
    const measure = (): void => {
      onField(areaOf(element));
      app.frames.wake();
    };
    measure();
    return watchSize([element], measure);
  }, [onField]);
  return (
    <>
      <div ref={layer} class="game-frame">
        <h1 class="unseen">{title}</h1>
        <div class="game-status">{status}</div>
        <div class="game-tools">
          {viewer
            ? app.hosting.shows('share') && (
                <Tool picture="share" label={replayWords.plain('share')} onPress={() => setSharing(true)} />
              )
            : tools}
          <SoundButton />
          {viewer ? (
            <Tool picture="home" label={t.plain('menu')} onPress={() => app.navigation.openMenu()} />
          ) : (
            <Tool picture="pause" label={t.plain('pause')} onPress={() => app.round.pause('player')} />
          )}
        </div>
        {offered && <ContinueOffer round={offered} />}
        <div ref={field} class={hasOfferRow.current ? 'game-field below-offer' : 'game-field'}>
          {children}
        </div>
        {(viewer || footer) && (
          <div class="game-footer">
            {viewer ? (
              <WatchBar
                viewer={viewer}
                onward={
                  toResult ? (
                    <Button isDefault onPress={toResult}>
                      {replayWords('toResult')}
                    </Button>
                  ) : (
                    onward
                  )
                }
              />
            ) : (
              footer
            )}
          </div>
        )}
      </div>
      <PauseDialogs onRestart={viewer ? () => viewer.seek(0) : onRestart}>{whilePaused}</PauseDialogs>
      {isBack && watched?.resultScreen}
      {watched && isSharing && (
        <ShareDialog title={replayWords('share')} kind="replay" code={watched.code} onClose={() => setSharing(false)} />
      )}
    </>
  );
}
