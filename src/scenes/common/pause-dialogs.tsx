import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasCost } from '../../app/round/round-keeper';
import { useApp } from '../../ui/app-context';
import { Button, SoundButton } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { GiveUpQuestion } from '../../ui/give-up-question';
import { Picture } from '../../ui/picture';
import { useCommonWords } from '../../ui/words';
import { StorageWarning } from './saving';
import { useShownRound } from './scene-context';

export function PauseDialogs({
  onRestart,
  children,
}: {
  readonly onRestart: () => void;
  readonly children: ComponentChildren;
}): VNode | null {
  const app = useApp();
  const t = useCommonWords();
  const { pauses } = app;
  const { keeper } = useShownRound();
  const [isAsking, setAsking] = useState(false);
  const stake = keeper?.stake.value;
  const resume = (): void => app.navigation.resume();
  const paused = { title: t('paused'), crest: <Picture name="ui/pause" />, onClose: resume };

  if (pauses.has('player') || pauses.has('lost-pad')) {
    const restart = (): void => {
      if (stake && stake.kind !== 'nothing') keeper?.giveUp();
      resume();
      onRestart();
    };
    if (stake && isAsking) return <GiveUpQuestion stake={stake} onYes={restart} onNo={() => setAsking(false)} />;
    return (
      <Dialog
        key="pause"
        class="pause"
        {...paused}
        buttons={
          <>
            <Button isDefault onPress={resume}>
              {t('resume')}
            </Button>
            <Button onPress={stake && hasCost(stake) ? () => setAsking(true) : restart}>{t('restart')}</Button>
            {children ?? <Button onPress={() => app.navigation.openMenu()}>{t('menu')}</Button>}
            <Button class="half" onPress={() => app.navigation.openPage('settings')}>
              {t('settings')}
            </Button>
            <Button class="half" onPress={() => app.navigation.openPage('how-to')}>
              {t('how-to')}
            </Button>
            {app.hosting.shows('quit') && <Button onPress={() => app.navigation.askToQuit()}>{t('quitGame')}</Button>}
            <span class="dialog-corner">
              <SoundButton />
            </span>
          </>
        }
      >
        {pauses.has('lost-pad') && <p>{t('padLost')}</p>}
        <StorageWarning />
      </Dialog>
    );
  }
  if (!pauses.has('lost-focus')) return null;
  // No other buttons here: the click that brings the player back may land anywhere.
  return (
    <Dialog
      key="away"
      class="away"
      {...paused}
      onClick={resume}
      buttons={
        <Button isDefault onPress={resume}>
          {t(app.input.device.value === 'touch' ? 'tapToContinue' : 'clickToContinue')}
        </Button>
      }
    />
  );
}
