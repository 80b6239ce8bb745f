import type { HostMessage } from '../app/host/messages';

type Load = Extract<HostMessage, { type: 'load' }>;

/** What the page has asked for that still holds. A frame that loads anew is told all of it again. */
export class LastingRequests {
  private readonly orders = new Map<string, HostMessage>();
  /** The game's latest save, and those that the page has sent since. */
  private loads: Load[] = [];

  get messages(): HostMessage[] {
    return [...this.loads, ...this.orders.values()];
  }

  has(type: 'pause' | 'mute'): boolean {
    return this.orders.has(type);
  }

  note(message: HostMessage): void {
    const { type } = message;
    if (type === 'load') this.loads.push(message);
    if (type === 'resume' || type === 'start') this.endPause();
    if (type !== 'pause' && type !== 'mute' && type !== 'configure') return;
    // Each `configure` stays a message of its own, so that one which is refused takes no other with it.
    const key = type === 'configure' ? Object.keys(message).sort().join() : type;
    this.orders.delete(key);
    this.orders.set(key, message);
  }

  endPause(): void {
    this.orders.delete('pause');
  }

  /** It holds all that was loaded before it. */
  noteSave(save: Omit<Load, 'type'>): void {
    this.loads = [{ ...save, type: 'load' }];
  }

  /** Returns whether there were any saves of another account. */
  forgetOthers(account: string | undefined): boolean {
    const hasOthers = this.loads.some((load) => load.account !== account);
    if (hasOthers) this.loads = [];
    return hasOthers;
  }
}
