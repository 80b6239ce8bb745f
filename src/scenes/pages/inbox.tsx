import type { VNode } from 'preact';
import type { Parcel } from '../../app/app';
import { useApp } from '../../ui/app-context';
import type { GameEntry } from '../common/game-entry';

interface InboxProps {
  readonly parcel: Parcel;
  readonly games: readonly GameEntry[];
  readonly offered: readonly GameEntry[];
}

/** Hands a parcel to the game that can open it. */
export function Inbox({ parcel, games, offered }: InboxProps): VNode | null {
  const app = useApp();
  const close = (): void => {
    app.parcel.value = undefined;
  };
  const { Importer } = (parcel.isLink ? games : offered).find((game) => game.Importer) ?? {};
  return Importer ? <Importer parcel={parcel} onClose={close} /> : null;
}
