import type { GameMessage } from '../app/host/messages';
import type { Host } from '../app/ports';

type Data = Readonly<Record<string, unknown>>;

export function isInFrame(): boolean {
  return window.parent !== window;
}

function isMeantForUs(data: unknown): data is Data {
  return typeof data === 'object' && data !== null && 'trio' in data;
}

/**
 * The parent page. Nothing passes either way until it sends `connect`, and then only to the origin that it sent it from.
 * Create it before the page's load event, after which `connect` may come at any time.
 */
export class FrameHost implements Host {
  private origin?: string;
  private readonly early: Data[] = [];
  private listener = (data: Data): unknown => this.early.push(data);

  constructor() {
    // A page that is its own parent would hear, and obey, its own messages.
    if (!isInFrame()) return;
    window.addEventListener('message', ({ source, origin, data }: MessageEvent<unknown>) => {
      if (source !== window.parent || !isMeantForUs(data)) return;
      // A page from a file or a sandbox has no origin that could be named.
      if (data.trio === 1 && data.type === 'connect') this.origin = /^(null|file:)/.test(origin) ? '*' : origin;
      if (this.origin) this.listener(data);
    });
  }

  listen(listener: (data: Data) => void): void {
    this.listener = listener;
    for (const data of this.early.splice(0)) listener(data);
  }

  send(message: GameMessage): void {
    if (this.origin) window.parent.postMessage({ trio: 1, ...message }, this.origin);
  }

  takeFocus(): void {
    window.focus();
  }
}
