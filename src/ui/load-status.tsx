import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from './app-context';
import { Button } from './button';
import { Dialog } from './dialog';
import type { Rank } from './layers';
import { Picture } from './picture';
import { useCommonWords } from './words';

interface BusyDialogProps {
  readonly title: string;
  readonly rank?: Rank;
  readonly onCancel: () => void;
}

/** For whatever the player waits for. It shows only if that takes a moment. */
export function BusyDialog({ title, rank = 'file', onCancel }: BusyDialogProps): VNode {
  const t = useCommonWords();
  return (
    <Dialog
      rank={rank}
      class="held loading"
      title={title}
      // Confirm does nothing while the focus rests on the bar, so that more presses on Play do not call the first one off.
      onClose={onCancel}
      on={{ confirm: () => document.activeElement?.localName !== 'button' }}
      buttons={<Button onPress={onCancel}>{t('cancel')}</Button>}
    >
      <span class="progress" role="progressbar" aria-label={title} tabIndex={-1} data-first />
    </Dialog>
  );
}

function Progress(): VNode {
  const { loader } = useApp();
  return <BusyDialog rank="loading" title={useCommonWords().plain('loading')} onCancel={() => loader.cancel()} />;
}

function Failure({ isOutdated }: { readonly isOutdated: boolean }): VNode {
  const { loader } = useApp();
  const t = useCommonWords();
  const cancel = (): void => loader.cancel();
  return (
    <Dialog
      rank="loading"
      class="quit"
      crest={<Picture name="ui/warning" />}
      title={t(isOutdated ? 'newVersion' : 'loadFailed')}
      onClose={cancel}
      buttons={
        <>
          <Button isDefault onPress={() => (isOutdated ? loader.reload() : loader.retry())}>
            {t(isOutdated ? 'reload' : 'retry')}
          </Button>
          <Button onPress={cancel}>{t('cancel')}</Button>
        </>
      }
    >
      <p role="alert">
        {t(isOutdated ? (loader.hasUnsavedPlay() ? 'reloadLoses' : 'reloadNeeded') : 'checkConnection')}
      </p>
    </Dialog>
  );
}

/** Shows that a part is on its way, or that it could not be loaded. Before the first screen, the page's own loading screen does the former. */
export function LoadStatus(): VNode | null {
  const { loader, navigation } = useApp();
  const state = loader.state.value;
  const isStarting = navigation.route.value === undefined && (state === 'loading' || state === 'idle');
  useLayoutEffect(() => {
    if (!isStarting) document.getElementById('loading')?.remove();
  }, [isStarting]);
  if (state === 'idle' || (isStarting && document.getElementById('loading'))) return null;
  return state === 'loading' ? <Progress /> : <Failure isOutdated={state === 'outdated'} />;
}
