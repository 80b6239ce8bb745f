/** For an error before the first screen, which means that the browser lacks something. See too-old.css. */
export function showTooOld(error: unknown): never {
  document.documentElement.setAttribute('data-failed', '');
  throw error;
}
