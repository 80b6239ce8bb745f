import { effect } from '@preact/signals';
import type { App } from '../app/app';
import { isCalm, look, THEMES, token } from '../theme/look';

/** Keeps the attributes of `<html>`, which the styles and host pages go by, and the canvas's look in step with the app. */
export function keepPageLook(app: App): void {
  const page = document.documentElement;
  effect(() => {
    page.lang = app.language.value;
    page.style.setProperty('--accent', `var(--${app.choice.value.game})`);
    page.dataset.device = app.input.device.value;
    if (app.status.value) page.dataset.status = app.status.value;
    else delete page.dataset.status;
  });
  effect(() => {
    const { theme: wanted, highContrast: hasHighContrast, reducedMotion, textSize } = app.settings;
    // A save may name a theme that this edition does not have.
    const theme = THEMES.find((name) => name === wanted) ?? THEMES[0] ?? '';
    Object.assign(page.dataset, {
      theme,
      textSize,
      contrast: hasHighContrast ? 'high' : 'normal',
      motion: reducedMotion ? 'reduced' : 'full',
    });
    isCalm.value = reducedMotion;
    if (theme !== look.peek().theme || hasHighContrast !== look.peek().hasHighContrast)
      look.value = { theme, hasHighContrast };
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', token('ink'));
  });
}
