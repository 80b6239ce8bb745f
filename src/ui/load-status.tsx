import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from './app-context';
import { Button } from './button';
import { Dialog } from './dialog';
import { Picture } from './picture';
import { useCommonWords } from './words';

function Progress(): VNode {
  const { loader } = useApp();
  const t = useCommonWords();
  const cancel = (): void => loader.cancel();
  return (
    <Dialog
      rank="loading"
      class="held loading"
      title={t('loading')}
      // Confirm does nothing while the focus rests on the bar, so that more presses on Play do not call the first one off.
      on={{ back: cancel, pause: cancel, confirm: () => document.activeElement?.localName !== 'button' }}
      buttons={<Button onPress={cancel}>{t('cancel')}</Button>}
    >
      <span class="progress" role="progressbar" aria-label={t.plain('loading')} tabIndex={-1} data-first />
    </Dialog>
  );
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
      on={{ back: cancel, pause: cancel }}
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
