/** A distance on the screen as a CSS length. In a small frame on a portal, the page is scaled by `--fit`. */
export function onPage(pixels: number): string {
  return `calc(${pixels}px / var(--fit, 1))`;
}
