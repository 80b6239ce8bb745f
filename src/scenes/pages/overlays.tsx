import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { useAwaitedPart } from '../../ui/use-part';
import { LateBadges } from '../badges/late-badges';
import type { GameManifest } from '../common/manifest';
import { screenPart } from '../common/parts';
import { DAILY } from '../daily/part';
import { pagesPart } from './pages-part';

export interface GamesProps {
  readonly games: readonly GameManifest[];
  /** The ones in the menu. */
  readonly offered: readonly GameManifest[];
}

const INBOX = screenPart(() => import('./inbox'));

/** What can lie over any screen: the page that is open, and whatever the player has brought. */
export function Overlays(props: GamesProps): VNode {
  const { navigation, inbox } = useApp();
  const [page, incoming] = [navigation.page.value, inbox.waiting.value];

  const part = useMemo(() => pagesPart(props.games), []);
  const close = (): void => navigation.openPage(undefined);
  const common = page === 'daily' || page === 'badges' ? undefined : page;
  const pages = useAwaitedPart(common && part, close);
  const daily = useAwaitedPart(page === 'daily' ? DAILY : undefined, close);
  const opener = useAwaitedPart(incoming && INBOX, () => inbox.clear());
  return (
    <>
      <LateBadges offered={props.offered} />
      {daily && <daily.DailyPage {...props} />}
      {common && pages && <pages.OpenPage key={common} page={common} {...props} />}
      {incoming && opener && <opener.FileOpener key={incoming} incoming={incoming} {...props} />}
    </>
  );
}
