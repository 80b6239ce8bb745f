import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AllSettings } from '../../app/settings/preferences';
import { MAX_VOLUME } from '../../app/settings/settings';
import { language } from '../../app/words/translations';
import { LANGUAGE_NAMES } from '../../locales/languages';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Picture } from '../../ui/picture';
import { OptionRow, Stepper } from '../../ui/rows';
import { sliding } from '../../ui/slider';
import { useSettingsWords } from './words';

function Setting({ label, children }: { readonly label: string; readonly children: ComponentChildren }): VNode {
  return (
    <div class="setting">
      <span aria-hidden>{label}</span>
      {children}
    </div>
  );
}

interface ChoiceProps<Name extends keyof AllSettings> {
  readonly name: Name;
  readonly options: readonly AllSettings[Name][];
  /** Where it is not simply the setting's. */
  readonly value?: AllSettings[Name];
  readonly children: (option: AllSettings[Name]) => ComponentChildren;
}

export function Choice<Name extends 'theme' | 'speed' | 'textSize'>({
  name,
  options,
  value,
  children,
}: ChoiceProps<Name>): VNode {
  const app = useApp();
  const label = useSettingsWords().plain<'theme' | 'speed' | 'textSize'>(name);
  return (
    <Setting label={label}>
      <OptionRow
        label={label}
        options={options}
        value={value ?? app.preferences.settings[name]}
        onChange={(option) => app.preferences.set({ [name]: option })}
      >
        {children}
      </OptionRow>
    </Setting>
  );
}

/** There are too many for a row, so it leads to their list. */
export function LanguageSetting({ onPress }: { readonly onPress: () => void }): VNode {
  const [label, name] = [useSettingsWords().plain('language'), LANGUAGE_NAMES[language.value]];
  return (
    <Setting label={label}>
      <Button label={`${label}: ${name}`} onPress={onPress}>
        <Picture name="ui/globe" />
        {name}
      </Button>
    </Setting>
  );
}

export function Volume({ name }: { readonly name: 'music' | 'effects' }): VNode {
  const app = useApp();
  const t = useSettingsWords();
  const [what, volume] = [t.plain(name), app.preferences.settings[name]];
  return (
    <Setting label={what}>
      <Stepper
        label={what}
        valueText={`${volume} / ${MAX_VOLUME}`}
        previousLabel={t.plain('quieter', { what })}
        nextLabel={t.plain('louder', { what })}
        value={volume}
        min={0}
        max={MAX_VOLUME}
        onChange={(next) => app.preferences.set({ [name]: next })}
      >
        <span class="volume" {...sliding((share) => app.preferences.set({ [name]: Math.ceil(share * MAX_VOLUME) }))}>
          {Array.from({ length: MAX_VOLUME }, (_, bar) => (
            <i key={bar} class={bar < volume ? 'lit' : ''} style={{ height: `${28 + 8 * bar}%` }} />
          ))}
        </span>
      </Stepper>
    </Setting>
  );
}

export function Switch({ name }: { readonly name: 'highContrast' | 'reducedMotion' | 'rumble' }): VNode {
  const app = useApp();
  const isOn = app.preferences.settings[name];
  return (
    <Button class="toggle" isOn={isOn} onPress={() => app.preferences.set({ [name]: !isOn })}>
      {useSettingsWords()(name)}
    </Button>
  );
}

export function FullscreenSwitch(): VNode | null {
  const { notices } = useApp();
  const t = useSettingsWords();
  const [isOn, setOn] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const update = (): void => setOn(Boolean(document.fullscreenElement));
    document.addEventListener('fullscreenchange', update);
    return () => document.removeEventListener('fullscreenchange', update);
  }, []);
  // CrazyGames has a button of its own, and allows no other.
  if (!document.fullscreenEnabled || import.meta.env.EDITION === 'crazygames') return null;
  const toggle = (): void => {
    const change = isOn ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    change.catch(() => notices.post({ code: 'no-fullscreen' }));
  };
  return (
    <Button class="toggle" isOn={isOn} onPress={toggle}>
      {t('fullscreen')}
    </Button>
  );
}
