import { OptionRow } from '../../ui/rows';
import './pages.css';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page as PageName } from '../../app/navigation/navigation';
import { holdsCode, MAX_CODE_BYTES } from '../../domain/core/share-code';
import { decodeText } from '../../domain/core/text';
import { useApp } from '../../ui/app-context';
import { Tool } from '../../ui/button';
import { Page } from '../../ui/page';
import { TextIn } from '../../ui/transfer';
import { useCommonWords } from '../../ui/words';
import { useReplayWords } from '../common/replay-words';
import type { GamesProps } from './overlays';
import { SettingsPage } from './settings-page';

/** A page with a tab for each game, and below it one for each mode. It opens on what is chosen. */
function GamePage({ page, games, offered }: GamesProps & { readonly page: 'records' | 'how-to' }): VNode | null {
  const app = useApp();
  const t = useCommonWords();
  const chosen = games.find(({ id }) => id === app.selection.choice.value.game);
  const [game, setGame] = useState(chosen);
  const [modeId, setModeId] = useState(app.selection.choice.value.mode);
  const [isOpening, setOpening] = useState(false);
  const replayWords = useReplayWords();
  if (!game) return null;
  const name = page === 'records' ? 'Records' : 'HowToPlay';
  const modes = game.modes.filter(({ id, pages }) => pages?.value?.[name] && app.hosting.shows(id));
  const mode = modes.find(({ id }) => id === modeId) ?? modes[0];
  const Section = mode?.pages?.value?.[name];
  const open = (bytes: Uint8Array, file?: string): ComponentChildren => {
    if (!holdsCode('replay', decodeText(bytes) ?? '')) return replayWords('not-a-code');
    setOpening(false);
    app.inbox.receive({ bytes, file });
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
        subTabs={
          mode && (
            <OptionRow
              class="options mode-tabs"
              label={t.plain('mode')}
              options={modes}
              value={mode}
              onChange={({ id }) => setModeId(id)}
            >
              {({ Name }) => <Name />}
            </OptionRow>
          )
        }
        tool={
          page === 'records' &&
          app.hosting.shows('files') && (
            <Tool picture="replay" label={replayWords.plain('open')} onPress={() => setOpening(true)} />
          )
        }
        onClose={() => app.navigation.openPage(undefined)}
      >
        {Section && <Section />}
      </Page>
      {isOpening && (
        <TextIn title={replayWords('open')} limit={MAX_CODE_BYTES} onOpen={open} onClose={() => setOpening(false)}>
          <p>{replayWords('aboutOpen')}</p>
        </TextIn>
      )}
    </>
  );
}

export function OpenPage({
  page,
  ...props
}: GamesProps & { readonly page: Exclude<PageName, 'daily' | 'badges'> }): VNode {
  return page === 'settings' ? <SettingsPage /> : <GamePage page={page} {...props} />;
}
