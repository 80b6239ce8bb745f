import { effect } from '@preact/signals';
import type { App } from '../app/app';
import { language } from '../app/words/translations';
import { isMotionReduced, look, token } from '../theme/look';
import { shownTheme } from './language-and-theme';

/** Keeps the attributes of `<html>`, which the styles and host pages go by, and the canvas's look in step with the app. */
export function keepPageLook(app: App): void {
  const page = document.documentElement;
  effect(() => {
    page.lang = language.value;
    page.style.setProperty('--accent', `var(--${app.selection.choice.value.game})`);
    const scene = app.navigation.route.value?.scene;
    if (scene) page.dataset.scene = scene;
    page.dataset.device = app.input.device.value;
    const status = app.round.isPaused.value ? 'paused' : app.round.status.value;
    if (status) page.dataset.status = status;
    else delete page.dataset.status;
  });
  effect(() => {
    const { highContrast: hasHighContrast, reducedMotion, textSize } = app.preferences.settings;
    const theme = shownTheme.value;
    Object.assign(page.dataset, {
      theme,
      textSize,
      contrast: hasHighContrast ? 'high' : 'normal',
      motion: reducedMotion ? 'reduced' : 'full',
    });
    isMotionReduced.value = reducedMotion;
    if (theme !== look.peek().theme || hasHighContrast !== look.peek().hasHighContrast)
      look.value = { ...look.peek(), theme, hasHighContrast };
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', token('ink'));
  });
}
