import type { App } from '../app/app';
import { readUpTo } from '../app/files/read-file';
import { MAX_SAVE_BYTES } from '../app/saves/save-format';

const LINK = /^#(maze|puzzle|replay)(=|%3D)/i;

/** Takes in what is dropped on the window, pasted outside a text field, or given after the `#` of the address. */
export function attachIncomingFiles(app: Pick<App, 'inbox' | 'notices'>): void {
  const page = document.documentElement;
  // Nothing that the game opens is larger than a save.
  const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text.slice(0, MAX_SAVE_BYTES + 1));
  const isForField = ({ target }: Event): boolean => target instanceof Element && target.matches('input, textarea');

  async function takeFrom(event: Event, data: DataTransfer | null): Promise<void> {
    const [file, ...more] = data?.files ?? [];
    const text = data?.getData('text') ?? '';
    if (event.defaultPrevented || (!file && (isForField(event) || text.trim() === ''))) return;
    // Otherwise the browser would leave the game to show the file.
    event.preventDefault();
    if (more.length > 0) app.notices.post({ code: 'one-file' });
    app.inbox.receive(
      file ? { bytes: await readUpTo(file, MAX_SAVE_BYTES), file: file.name } : { bytes: bytesOf(text) },
    );
  }
  window.addEventListener('paste', (event) => void takeFrom(event, event.clipboardData));
  window.addEventListener('dragover', (event) => {
    if (!isForField(event) || event.dataTransfer?.types.includes('Files')) event.preventDefault();
    page.toggleAttribute('data-dropping', true);
  });
  window.addEventListener('dragleave', () => page.removeAttribute('data-dropping'));
  window.addEventListener('drop', (event) => {
    page.removeAttribute('data-dropping');
    void takeFrom(event, event.dataTransfer);
  });

  function takeLink(): void {
    if (LINK.test(location.hash)) app.inbox.receive({ bytes: bytesOf(location.hash), isLink: true });
  }
  window.addEventListener('hashchange', takeLink);
  takeLink();
  // Once the link has been dealt with, a reload should not open it again.
  app.inbox.waiting.subscribe((waiting) => {
    if (!waiting && LINK.test(location.hash)) history.replaceState(history.state, '', location.href.replace(/#.*/, ''));
  });
}
