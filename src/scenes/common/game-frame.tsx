import './game-frame.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Area, areaOf } from '../../engine/stage';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton } from '../../ui/button';
import type { ActionHandlers } from '../../ui/layers';
import { Picture } from '../../ui/picture';
import { useLayer } from '../../ui/use-layer';
import { useCommonWords } from '../../ui/words';
import { PauseDialogs } from './pause-dialogs';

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
}

/** The bars around a play field. CSS lays them out, and the canvas draws into the room that is left. */
export function GameFrame({ title, status, tools, children, on, footer, onField, onRestart }: GameFrameProps): VNode {
  const app = useApp();
  const t = useCommonWords();
  const layer = useLayer('screen', on, children !== undefined);
  const field = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = field.current;
    if (!element || !onField) return undefined;
    const measure = (): void => onField(areaOf(element));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [onField]);
  return (
    <>
      <div ref={layer} class="game-frame">
        <h1 class="unseen">{title}</h1>
        <div class="game-status">{status}</div>
        <div class="game-tools">
          {tools}
          <SoundButton />
          <Button class="round" label={t.plain('pause')} onPress={() => app.pause('player')}>
            <Picture name="ui/pause" />
          </Button>
        </div>
        <div ref={field} class="game-field">
          {children}
        </div>
        {footer && <div class="game-footer">{footer}</div>}
      </div>
      <PauseDialogs onRestart={onRestart} />
    </>
  );
}
