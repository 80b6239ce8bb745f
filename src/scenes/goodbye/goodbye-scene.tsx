import './goodbye.css';
import type { VNode } from 'preact';
import type { App } from '../../app/app';
import { useApp } from '../../ui/app-context';
import { Button } from '../../ui/button';
import { Logo } from '../../ui/logo';
import { Picture } from '../../ui/picture';
import { useLayer } from '../../ui/use-layer';
import { useCommonWords } from '../../ui/words';
import { createNightSky } from '../common/night-sky';
import { ScreenScene } from '../common/screen-scene';

function Goodbye(): VNode {
  const app = useApp();
  const t = useCommonWords();
  return (
    <div ref={useLayer('screen')} class="goodbye">
      <Logo />
      <Picture name="ui/moon" class="moon" />
      <h1>{t('goodbye')}</h1>
      <p>{t('thanks')}</p>
      <Button isDefault onPress={() => app.openMenu()}>
        {t('freshStart')}
      </Button>
    </div>
  );
}

export class GoodbyeScene extends ScreenScene {
  constructor(app: App) {
    super('goodbye', app);
  }

  create(): void {
    this.everyFrame(createNightSky(this));
    this.show(<Goodbye />);
    this.app.sound('ui/goodbye');
  }
}
