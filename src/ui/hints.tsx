import type { ComponentChildren, VNode } from 'preact';
import type { BindingDevice, BoundAction, Player } from '../app/input/bindings';
import { useApp } from './app-context';
import { Picture } from './picture';
import { useCommonWords } from './words';

/** An action, or a group that is shown as one. */
export type Hinted = BoundAction | 'move' | 'steps';

const GROUPS: Partial<Record<Hinted, readonly BoundAction[]>> = {
  move: ['up', 'left', 'down', 'right'],
  steps: ['step-back', 'step'],
};
const FACE_BUTTONS = ['bottom', 'right', 'left', 'top'] as const;
const BUTTON_NAMES: Readonly<Record<string, string>> = {
  4: 'LB',
  5: 'RB',
  6: 'LT',
  7: 'RT',
  8: 'Select',
  9: 'Start',
  10: 'L3',
  11: 'R3',
};
const KEY_NAMES: Readonly<Record<string, string>> = {
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Delete: 'Del',
};
const ARROWS = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  12: 'up',
  13: 'down',
  14: 'left',
  15: 'right',
} as const;

function arrowOf(source: string): (typeof ARROWS)[keyof typeof ARROWS] | undefined {
  return ARROWS[source as keyof typeof ARROWS];
}

/** Returns the function that names a key or a button in words. */
export function useSourceName(): (device: BindingDevice, source: string) => string {
  const labels = useApp().input.keyLabels.value;
  const t = useCommonWords();
  return (device, source) => {
    const arrow = arrowOf(source);
    if (arrow) return t.plain(device === 'pad' ? 'dpad' : 'arrowKey', { direction: t.plain(arrow) });
    const face = FACE_BUTTONS[Number(source)];
    if (device === 'pad') return face ? t.plain(`${face} button`) : (BUTTON_NAMES[source] ?? `B${source}`);
    if (source === 'Space') return t.plain('spaceKey');
    const printed = labels.get(source)?.replace(/[^ß]/g, (letter) => letter.toUpperCase());
    return printed ?? KEY_NAMES[source] ?? source.replace(/^Key|^Digit/, '').replace('Numpad', 'Num ');
  };
}

/** The picture of one key or button. */
export function SourceCap({ device, source }: { readonly device: BindingDevice; readonly source: string }): VNode {
  const name = useSourceName()(device, source);
  const arrow = arrowOf(source);
  return (
    <span class="cap" role="img" aria-label={name}>
      {device === 'pad' && Number(source) < FACE_BUTTONS.length ? (
        // Face buttons are shown by their place, since every maker prints something else on them.
        <Picture name={`ui/pad-${source}`} class="pad-picture" />
      ) : (
        <kbd class={`${device} ${arrow ?? ''} ${/^[,.]$/.test(name) ? 'speck' : ''}`}>
          {arrow ? <Picture name="ui/arrow" /> : name}
        </kbd>
      )}
    </span>
  );
}

interface CapProps {
  readonly action: Hinted;
  readonly player?: Player;
  /** The default is the device last used. */
  readonly device?: BindingDevice;
}

/** The keys or buttons that an action has now. A touch screen has none. */
export function Cap({ action, player = 0, device: named }: CapProps): VNode | null {
  const { input } = useApp();
  const used = named ?? input.device.value;
  if (used === 'touch') return null;
  const device = used === 'pad' ? used : 'keyboard';
  const sources = (GROUPS[action] ?? [action as BoundAction]).flatMap(
    (each) => input.bindings.value.sourceOf({ device, player, action: each }) ?? [],
  );
  const isDpad = action === 'move' && device === 'pad' && sources.every(arrowOf);
  return (
    <span class="cap" aria-hidden={!named}>
      {isDpad ? (
        <span class="cap" role="img" aria-label="D-pad">
          <Picture name="ui/pad-move" class="pad-picture" />
        </span>
      ) : (
        sources.map((source) => <SourceCap key={source} device={device} source={source} />)
      )}
    </span>
  );
}

export function Hints({ items }: { readonly items: readonly (readonly [Hinted, ComponentChildren])[] }): VNode {
  const { hosting } = useApp();
  return (
    <div class="hints" aria-hidden>
      {items.map(
        ([action, text]) =>
          hosting.shows(action) && (
            <span key={action}>
              <Cap action={action} />
              {text}
            </span>
          ),
      )}
    </div>
  );
}
