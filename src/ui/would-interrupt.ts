import type { App } from '../app/app';
import type { IncomingFile } from '../app/files/inbox';

/** Whether to ask before a file ends the round, since a paste or a drop may be an accident. */
export function wouldInterrupt({ round }: Pick<App, 'round'>, { isLink }: IncomingFile): boolean {
  return round.status.peek() === 'playing' && !round.isReplay.peek() && !isLink;
}
