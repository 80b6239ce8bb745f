import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Pack } from '../../domain/core/pack';
import { Button } from '../../ui/button';
import { CloseButton } from '../../ui/close-button';
import { Dialog } from '../../ui/dialog';
import { overScreen } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import type { GameManifest } from '../common/manifest';
import { SECTIONS } from './pack-sections';
import { useHostWords } from './words';
import './pack.css';

/** The menu's way to the host's pack. It is left out where the pack has nothing for the games on offer. */
export function PackButton({
  pack,
  games,
}: {
  readonly pack: Pack;
  readonly games: readonly GameManifest[];
}): VNode | null {
  const t = useHostWords();
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const sections = games.flatMap(({ id }) => SECTIONS.filter(({ game, count }) => game === id && count(pack) > 0));
  if (sections.length === 0) return null;
  return (
    <>
      <Button class="pack-button" label={t.plain('pack')} onPress={() => setOpen(true)}>
        <Picture name="ui/map" />
        <span>{t('pack')}</span>
      </Button>
      {isOpen &&
        overScreen(
          <Dialog class="pack" title={pack.title ? <bdi>{pack.title}</bdi> : t('pack')} onClose={close}>
            <div data-scrolls>
              {sections.map(({ game, heading, Items }) => (
                <section key={game} style={{ '--accent': `var(--${game})` }}>
                  <h3>{t(heading)}</h3>
                  <Items pack={pack} />
                </section>
              ))}
            </div>
            <span class="dialog-corner">
              <CloseButton onPress={close} />
            </span>
          </Dialog>,
        )}
    </>
  );
}
