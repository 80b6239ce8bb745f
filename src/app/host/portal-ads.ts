import { signal } from '@preact/signals';
import type { App } from '../app';
import type { Host, Portal } from '../ports';
import { attempt } from './attempt';
import { beginBreak, endBreak } from './breaks';

/** When a request that is neither met nor called off counts as lost, and an ad that never ends as over. */
export const AD_TIMEOUT_MS = { toStart: 30_000, toEnd: 90_000 };
/** After a lost request there is no other for this long, or a broken SDK would hold up every round. */
export const REST_AFTER_LOST_MS = 180_000;

/** Asks a portal for ads, and holds the game from each request until its answer. */
export class PortalAds {
  /** The SDK gets no other calls meanwhile. */
  readonly isOpen = signal(false);
  private restsUntil = 0;
  private timer?: ReturnType<typeof setTimeout>;
  /** The request that holds the game. */
  private holder?: symbol;

  constructor(
    private readonly app: App,
    private readonly host: Host,
    private readonly portal: Portal,
  ) {}

  async request(): Promise<void> {
    if (Date.now() < this.restsUntil) return;
    const request = Symbol();
    let isOver = false;
    this.hold(request, this.portal.announcesAds ? 'before-ad' : 'ad', AD_TIMEOUT_MS.toStart);
    // Even the ad of a lost request must not play over the game.
    await attempt(() => this.portal.showAd(() => isOver || this.hold(request, 'ad', AD_TIMEOUT_MS.toEnd)));
    isOver = true;
    this.restsUntil = 0;
    if (this.holder === request) this.release();
  }

  private hold(request: symbol, reason: 'ad' | 'before-ad', timeoutMs: number): void {
    this.holder = request;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.restsUntil = Date.now() + REST_AFTER_LOST_MS;
      this.release();
    }, timeoutMs);
    // In this order, so that the portal still hears of a round that this stops.
    beginBreak(this.app, reason);
    this.isOpen.value = true;
  }

  private release(): void {
    this.holder = undefined;
    clearTimeout(this.timer);
    endBreak(this.app, this.host);
    this.isOpen.value = false;
  }
}
