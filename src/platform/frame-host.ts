import * as v from 'valibot';
import type { Host, HostMessage } from '../app/ports';

const Connect = v.object({ trio: v.literal(1), type: v.literal('connect') });

/** The parent page. It hears nothing until it sends `connect`, and then only at the origin that it sent it from. */
export class FrameHost implements Host {
  private origin?: string;
  private isReady = false;

  constructor() {
    window.addEventListener('message', (event) => {
      if (event.source !== window.parent || !v.is(Connect, event.data)) return;
      // A page from a file or a sandbox has no origin that could be named.
      this.origin = event.origin === 'null' ? '*' : event.origin;
      if (this.isReady) this.send({ type: 'ready' });
    });
  }

  send(message: HostMessage): void {
    this.isReady ||= message.type === 'ready';
    if (this.origin) window.parent.postMessage({ trio: 1, ...message }, this.origin);
  }
}
