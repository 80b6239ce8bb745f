import './pages.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { Page } from '../../ui/page';
import { useCommonWords } from '../../ui/words';
import type { GameEntry } from '../common/game-entry';
import { Inbox } from './inbox';
import { SettingsPage } from './settings-page';

interface PagesProps {
  readonly games: readonly GameEntry[];
  /** The ones in the menu. */
  readonly offered: readonly GameEntry[];
}

/** A page with one tab for each game. It opens on the game that is chosen. */
function GamePage({ page, games, offered }: PagesProps & { readonly page: 'records' | 'how-to' }): VNode | null {
  const app = useApp();
  const t = useCommonWords();
  const chosen = games.find(({ id }) => id === app.choice.value.game);
  const [game, setGame] = useState(chosen);
  if (!game) return null;
  return (
    <Page
      isText
      title={t.plain(page)}
      tabs={games.filter((each) => each === chosen || offered.includes(each))}
      tab={game}
      onTab={setGame}
      tabTitle={({ Title }) => <Title />}
      onClose={() => app.openPage(undefined)}
    >
      {page === 'records' ? <game.Records /> : <game.HowTo />}
    </Page>
  );
}

/** The page that is open, and whatever the player has brought. */
export function Pages(props: PagesProps): VNode {
  const {
    page: { value: page },
    parcel: { value: parcel },
  } = useApp();
  return (
    <>
      {page && (page === 'settings' ? <SettingsPage /> : <GamePage key={page} page={page} {...props} />)}
      {parcel && <Inbox key={parcel} parcel={parcel} {...props} />}
    </>
  );
}
