import type { ComponentChildren, VNode } from 'preact';
import { useApp } from './app-context';
import { Picture } from './picture';
import { useCommonWords } from './words';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly onPress: () => void;
  /** The layer's main button: it stands out, and has the focus at first. */
  readonly isDefault?: boolean;
  /** It keeps its place in the focus order, so that the player is not stranded. */
  readonly isDisabled?: boolean;
  /** For a button that shows no words. */
  readonly label?: string;
  readonly isOn?: boolean;
  /** It has the focus at first, in place of the default button. */
  readonly isFirst?: boolean;
  /** For a button whose action brings a sound of its own. */
  readonly isSilent?: boolean;
  readonly class?: string;
}

export function Button({
  children,
  onPress,
  isDefault,
  isDisabled,
  label,
  isOn,
  isFirst,
  isSilent,
  class: className = '',
}: ButtonProps): VNode {
  const app = useApp();
  const press = (): void => {
    if (!isDisabled) onPress();
    if (isDisabled || !isSilent) app.sound.play(isDisabled ? 'ui/refuse' : 'ui/confirm');
  };
  return (
    <button
      type="button"
      class={`button ${className}`}
      data-default={isDefault || undefined}
      data-first={isFirst || undefined}
      aria-disabled={isDisabled || undefined}
      aria-label={label}
      aria-pressed={isOn}
      title={label}
      onClick={press}
    >
      {children}
    </button>
  );
}

export function SoundButton(): VNode | null {
  const app = useApp();
  if (!app.hosting.shows('mute')) return null;
  const isOn = !app.sound.isMuted.value;
  return (
    <Button class="round" label={useCommonWords().plain('sound')} isOn={isOn} onPress={() => app.sound.toggleMute()}>
      <Picture name={isOn ? 'ui/sound-on' : 'ui/sound-off'} />
    </Button>
  );
}

interface ToolProps {
  readonly picture: string;
  readonly label: string;
  readonly onPress: () => void;
  readonly isDisabled?: boolean;
  readonly isOn?: boolean;
  readonly isMirrored?: boolean;
}

/** A round button with a picture from `ui/`. */
export function Tool({ picture, isMirrored, ...button }: ToolProps): VNode {
  return (
    <Button class="round" {...button}>
      <Picture name={`ui/${picture}`} class={isMirrored ? 'icon mirrored' : 'icon'} />
    </Button>
  );
}
