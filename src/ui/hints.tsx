import type { ComponentChildren, VNode } from 'preact';
import { useApp } from './app-context';
import { Picture } from './picture';

export type Hinted = 'move' | 'confirm' | 'pause' | 'quit' | 'erase' | 'undo' | 'run' | 'step';

const PAD_NAMES: Partial<Record<Hinted, string>> = { pause: 'Start', quit: 'Select', run: 'RT', step: 'LB RB' };
const ARROWS = ['left', 'up', 'down', 'right'] as const;

function PadCap({ action }: { readonly action: Hinted }): VNode {
  const name = PAD_NAMES[action];
  if (name) return <kbd class="pad">{name}</kbd>;
  // Face buttons are shown by their place, since every maker prints something else on them.
  return <Picture name={`ui/pad-${action}`} class="pad-picture" />;
}

function KeyCap({ action }: { readonly action: Hinted }): VNode {
  const labels = useApp().input.keyLabels.value;
  const letter = (name: string): string => (labels.get(`Key${name}`) ?? name).toUpperCase();
  if (action !== 'move')
    return (
      <kbd>
        {
          {
            confirm: 'Enter',

            pause: letter('P'),
            quit: letter('Q'),
            erase: 'Del',
            undo: letter('U'),
            run: letter('R'),
            step: ', .',
          }[action]
        }
      </kbd>
    );
  return (
    <span class="arrow-keys">
      {ARROWS.map((arrow) => (
        <kbd key={arrow} class={arrow}>
          <Picture name="ui/arrow" />
        </kbd>
      ))}
    </span>
  );
}

/** The key or button for an action, on the device last used. A touch screen has none. */
export function Cap({ action }: { readonly action: Hinted }): VNode | null {
  const device = useApp().input.device.value;
  if (device === 'touch') return null;
  return (
    <span class="cap" aria-hidden>
      {device === 'pad' ? <PadCap action={action} /> : <KeyCap action={action} />}
    </span>
  );
}

export function Hints({ items }: { readonly items: readonly (readonly [Hinted, ComponentChildren])[] }): VNode {
  return (
    <div class="hints" aria-hidden>
      {items.map(([action, text]) => (
        <span key={action}>
          <Cap action={action} />
          {text}
        </span>
      ))}
    </div>
  );
}
