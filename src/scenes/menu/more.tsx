import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useApp } from '../../ui/app-context';
import { CloseButton } from '../../ui/close-button';
import { Dialog } from '../../ui/dialog';
import { Tile } from '../../ui/tile';
import { useAwaitedPart, useOptionalPart } from '../../ui/use-part';
import { useCommonWords } from '../../ui/words';
import type { GameManifest } from '../common/manifest';
import { pagesPart } from '../pages/pages-part';
import { Languages } from './languages';
import type { MenuProps } from './menu';
import './more.css';

const PAGES = [
  ['badges', 'rosette'],
  ['records', 'cup'],
  ['how-to', 'help'],
  ['settings', 'gear'],
] as const;

interface MoreProps extends MenuProps {
  readonly onClose: () => void;
}

function GameTools({
  game: { tools },
  onClose,
}: {
  readonly game: GameManifest;
  readonly onClose: () => void;
}): VNode | undefined {
  const loaded = useAwaitedPart(tools, onClose);
  return loaded && <loaded.Tools onDone={onClose} />;
}

/** Everything that is not needed for playing. */
export function More({ games, onClose }: MoreProps): VNode {
  const { navigation, hosting } = useApp();
  const t = useCommonWords();
  const [isChoosing, setChoosing] = useState(false);
  useOptionalPart(useMemo(() => pagesPart(games), []));
  // A page opens over this first. The other way round, the whole menu would be styled twice for nothing.
  const hasPage = navigation.page.value !== undefined;
  useEffect(() => void (hasPage && onClose()), [hasPage]);
  const quit = (): void => {
    onClose();
    navigation.askToQuit();
  };
  if (isChoosing) return <Languages onClose={onClose} />;
  return (
    <Dialog class="more" title={t('more')} onClose={onClose}>
      <div class="tiles">
        {PAGES.map(([page, picture]) => (
          <Tile key={page} picture={`ui/${picture}`} onPress={() => navigation.openPage(page)}>
            {t.plain(page)}
          </Tile>
        ))}
        {games.map((game) => (
          <span key={game.id} style={{ '--tint': `var(--${game.id})` }}>
            <GameTools game={game} onClose={onClose} />
          </span>
        ))}
        {hosting.shows('language') && (
          <Tile picture="ui/globe" onPress={() => setChoosing(true)}>
            {t('language')}
          </Tile>
        )}
        {hosting.shows('quit') && (
          <Tile picture="ui/power" onPress={quit}>
            {t('quit')}
          </Tile>
        )}
      </div>
      <span class="dialog-corner">
        <CloseButton onPress={onClose} />
      </span>
    </Dialog>
  );
}
