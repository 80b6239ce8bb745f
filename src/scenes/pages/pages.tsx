import './pages.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { holdsCode, MAX_CODE_BYTES } from '../../domain/core/share-code';
import { decodeText } from '../../domain/core/text';
import { useApp } from '../../ui/app-context';
import { Tool } from '../../ui/button';
import { Page } from '../../ui/page';
import { TextIn } from '../../ui/transfer';
import { useCommonWords } from '../../ui/words';
import type { GameEntry } from '../common/game-entry';
import { useReplayWords } from '../common/replay-words';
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
  const [isOpening, setOpening] = useState(false);
  const replayWords = useReplayWords();
  if (!game) return null;
  const open = (bytes: Uint8Array, file?: string): ComponentChildren => {
    if (!holdsCode('replay', decodeText(bytes) ?? '')) return replayWords('not-a-code');
    setOpening(false);
    app.receive({ bytes, file });
    return undefined;
  };
  return (
    <>
      <Page
        isText
        title={t.plain(page)}
        tabs={games.filter((each) => each === chosen || offered.includes(each))}
        tab={game}
        onTab={setGame}
        tabTitle={({ Title }) => <Title />}
        tool={
          page === 'records' && (
            <Tool picture="eye" label={replayWords.plain('open')} onPress={() => setOpening(true)} />
          )
        }
        onClose={() => app.openPage(undefined)}
      >
        {page === 'records' ? <game.Records /> : <game.HowTo />}
      </Page>
      {isOpening && (
        <TextIn title={replayWords('open')} limit={MAX_CODE_BYTES} onOpen={open} onClose={() => setOpening(false)}>
          <p>{replayWords('aboutOpen')}</p>
        </TextIn>
      )}
    </>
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
