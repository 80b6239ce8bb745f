import { computed, effect, signal, untracked } from '@preact/signals';
import type { App } from '../app/app';
import { language, loadLanguage } from '../app/words/translations';
import { DEFAULT_THEME, knownTheme, loadTheme } from '../theme/packs';

type Needs = Pick<App, 'preferences' | 'loader'>;

/** The theme on the screen. It follows the setting as soon as that one's pictures have arrived. */
export const shownTheme = signal(DEFAULT_THEME);

interface LazySetting<Value> {
  wanted(): Value;
  readonly shown: { value: Value };
  load(value: Value): Promise<void>;
  /** Puts the setting back to what is on the screen. */
  giveUp(value: Value): void;
}

/** Resolves when the first value is on the screen, or has failed to load. */
function follow<Value>({ loader }: Needs, setting: LazySetting<Value>): Promise<void> {
  const wanted = computed(setting.wanted);
  return new Promise((resolve) => {
    effect(() => {
      const value = wanted.value;
      return untracked(() => {
        if (value === setting.shown.value) return resolve();
        return loader.request({
          load: () =>
            setting.load(value).catch((error: unknown) => {
              resolve();
              throw error;
            }),
          onLoaded() {
            setting.shown.value = value;
            resolve();
          },
          onCancel: () => setting.giveUp(setting.shown.value),
        });
      });
    });
  });
}

/** Loads a language or a theme when it is chosen. Wait for it before the first screen, or that shows in English first. */
export async function followLanguageAndTheme(app: Needs): Promise<void> {
  const { preferences } = app;
  await Promise.all([
    follow(app, {
      wanted: () => preferences.settings.language,
      shown: language,
      load: loadLanguage,
      giveUp: (shown) => preferences.setForVisit({ language: shown }),
    }),
    follow(app, {
      wanted: () => knownTheme(preferences.settings.theme),
      shown: shownTheme,
      load: loadTheme,
      giveUp: (shown) => preferences.setForVisit({ theme: shown }),
    }),
  ]);
}
