import type { VNode } from 'preact';
import { useApp } from './app-context';
import { Button } from './button';
import { Dialog } from './dialog';
import { Picture } from './picture';
import { useCommonWords } from './words';

export function QuitQuestion(): VNode {
  const app = useApp();
  const t = useCommonWords();
  const { fate } = app.round;
  const yes = (): void => app.navigation.answerQuit(true);
  const no = (): void => app.navigation.answerQuit(false);
  const toMenu = (): void => {
    no();
    app.navigation.openMenu();
  };
  const key = (letter: string): VNode | false =>
    app.input.device.value === 'keyboard' && !app.input.isLetterBound(letter) && <kbd aria-hidden>{letter}</kbd>;
  return (
    <Dialog
      rank="question"
      class="quit"
      crest={<Picture name="ui/power" />}
      title={t.plain('quitQuestion').replace('Trio Arcade', (ours) => app.hosting.wishes.title || ours)}
      onClose={no}
      on={{ yes, no }}
      buttons={
        <>
          <Button onPress={yes}>
            {t('yes')} {key(t.plain('yesKey'))}
          </Button>
          <Button isDefault onPress={no}>
            {t('no')} {key('N')}
          </Button>
          {app.round.isUnderWay.value && !app.pauses.has('host') && <Button onPress={toMenu}>{t('menu')}</Button>}
        </>
      }
    >
      {fate && <p>{t(fate)}</p>}
    </Dialog>
  );
}
