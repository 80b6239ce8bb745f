import type { Preferences } from '../app/settings/preferences';
import { detectLanguage } from '../locales/languages';

/** What the device says the player prefers. It holds until they set something else. */
export function followDevice(preferences: Preferences): void {
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const contrast = matchMedia('(prefers-contrast: more)');
  const update = (): void => {
    preferences.device.value = {
      // YouTube forbids asking the browser.
      language: import.meta.env.EDITION === 'youtube' ? 'en' : detectLanguage(navigator.languages),
      reducedMotion: motion.matches,
      highContrast: contrast.matches,
    };
  };
  for (const query of [motion, contrast]) query.addEventListener('change', update);
  addEventListener('languagechange', update);
  update();
}
