import type { App } from '../app';
import type { Host } from '../ports';
import type { Order } from './read-message';
import { RemoteSaves } from './remote-saves';

/** Returns the function that takes each `load`, and says why if it cannot. */
export function linkSaves(
  app: App,
  host: Host,
  { onFirstSave, onLate }: { onFirstSave(): void; onLate(): void },
): (message: Extract<Order, { type: 'load' }>) => string | undefined {
  if (!app.saves.isAwaited) return () => 'load: save needs saves=host in the address.';
  let owner: { readonly account?: string } = {};
  const remote = new RemoteSaves(app, (save) => host.send({ type: 'save', save, ...owner }), onLate);
  return ({ save, account }) => {
    const isFirst = !remote.hasLoaded;
    if (isFirst && account !== undefined) owner = { account };
    if (account !== owner.account) return 'load: account must stay the same. Load the game anew for another player.';
    remote.load(save ?? undefined);
    if (isFirst && save) onFirstSave();
    return undefined;
  };
}
