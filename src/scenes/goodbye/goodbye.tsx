import './goodbye.css';
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import type { Route } from '../../app/navigation/navigation';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { mount } from '../../ui/mount';
import { Picture } from '../../ui/picture';
import { useLayer } from '../../ui/use-layer';
import { useCommonWords } from '../../ui/words';
import { NIGHT_SKY, useBackdrop } from '../common/backdrop';

function Goodbye(): VNode {
  const { navigation } = useApp();
  const t = useCommonWords();
  useBackdrop(NIGHT_SKY);
  return (
    <div ref={useLayer('screen', { quit: () => true })} class="goodbye">
      <Logo />
      <Picture name="ui/moon" class="moon" />
      <h1>{t('goodbye')}</h1>
      <p>{t('thanks')}</p>
      <Button isDefault onPress={() => navigation.openMenu()}>
        {t('backToGames')}
      </Button>
    </div>
  );
}

export function goodbyeRoute(app: App): Route {
  return {
    scene: 'goodbye',
    enter() {
      app.sound.play('ui/goodbye');
      return mount(app, 'screen', <Goodbye />);
    },
  };
}
