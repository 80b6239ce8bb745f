import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Viewer } from '../../../../app/round/viewer';
import type { QuestDirector } from './quest-director';

/** One run on the screen, whether it is played or watched. */
export interface QuestSession {
  readonly director: QuestDirector;
  /** The words for the die, charm or rule that has the focus or was touched. */
  readonly explained: Signal<ComponentChildren>;
  readonly viewer?: Viewer;
  /** The heroes that the player had when the run began. */
  readonly heroesBefore?: readonly string[];
}

export interface QuestProps {
  readonly session: QuestSession;
}

type Explaining = Record<'onFocus' | 'onBlur' | 'onPointerDown' | 'onPointerMove', () => void> & {
  onPointerLeave(event: PointerEvent): void;
};

/** Spread it on a control to make that explain itself. */
export function explaining(explained: Signal<ComponentChildren>, words: ComponentChildren): Explaining {
  const show = (shown: ComponentChildren) => (): void => {
    explained.value = shown;
  };
  return {
    onFocus: show(words),
    // Not on entering, which a mouse at rest also does when a die appears under it.
    onPointerDown: show(words),
    onPointerMove: show(words),
    onBlur: show(undefined),
    // A finger leaves as soon as it lifts.
    onPointerLeave: ({ pointerType }) => pointerType === 'mouse' && show(undefined)(),
  };
}
