import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useApp } from './app-context';
import type { ActionHandlers, Rank } from './layers';
import { useLayer } from './use-layer';

interface DialogProps {
  readonly title: ComponentChildren;
  /** A picture that sits on the top edge. */
  readonly crest?: ComponentChildren;
  readonly children?: ComponentChildren;
  readonly buttons?: ComponentChildren;
  /** A panel of its own beside the dialog. */
  readonly aside?: ComponentChildren;
  /** For Back and Pause, which both leave most dialogs. */
  readonly onClose?: () => void;
  readonly on?: ActionHandlers;
  /** For a click anywhere, on the dialog or beside it. */
  readonly onClick?: () => void;
  readonly rank?: Rank;
  readonly class?: string;
}

export function Dialog({
  title,
  crest,
  children,
  buttons,
  aside,
  onClose,
  on,
  onClick,
  rank = 'dialog',
  class: className = '',
}: DialogProps): VNode {
  const handlers = { back: onClose, pause: onClose, ...on };
  const ref = useLayer(rank, handlers);
  const { dialogs } = useApp().navigation;
  const canClose = handlers.back !== undefined;
  useEffect(() => {
    if (!canClose) return undefined;
    dialogs.value++;
    return () => void dialogs.value--;
  }, [canClose]);
  const id = `${rank}-${className.replaceAll(' ', '-')}`;
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: keys and pads reach a dialog through its layer
    <div
      ref={ref}
      class={`veil ${className}`}
      role="dialog"
      aria-modal
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClick={onClick}
    >
      <div class="dialog">
        {crest && <div class="crest">{crest}</div>}
        <h2 id={`${id}-title`}>{title}</h2>
        <div id={`${id}-text`} class="dialog-text">
          {children}
        </div>
        {buttons && <div class="dialog-buttons">{buttons}</div>}
      </div>
      {aside}
    </div>
  );
}
