import '../../assets/classic/tokens.css';

/** A value from the theme's tokens.css, so that the canvas and the HTML share one palette and one font. */
export function token(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

export function prefersCalm(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
