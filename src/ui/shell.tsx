import './styles/base.css';
import './styles/too-old.css';
import './styles/controls.css';
import './styles/hints.css';
import './styles/dialog.css';
import './styles/comfort.css';
import type { ComponentChildren, VNode } from 'preact';
import type { App } from '../app/app';
import { useApp } from './app-context';
import { AdBreak, HostPause } from './forced-pauses';
import { pressOnLayers, restoreFocus } from './layers';
import { LoadStatus } from './load-status';
import { mount } from './mount';
import { NoticeBoard } from './notice-board';
import { keepPageLook } from './page-look';
import { QuitQuestion } from './quit-question';

/** The iris wipe with which each scene opens. It does not block input. */
function Iris(): VNode {
  return <div key={useApp().navigation.route.value} class="iris" />;
}

function Shell({ pages }: { readonly pages: ComponentChildren }): VNode {
  const { pauses } = useApp();
  return (
    <>
      <Iris />
      {pages}
      <LoadStatus />
      {pauses.has('host') && <HostPause />}
      {pauses.has('quit-question') && <QuitQuestion />}
      {(pauses.has('ad') || pauses.has('before-ad')) && <AdBreak />}
      <NoticeBoard />
    </>
  );
}

/** Sets up what outlasts the scenes: the pages, the quit question, the notices, and the attributes of `<html>`. */
export function mountShell(app: App, pages: ComponentChildren): void {
  keepPageLook(app);
  app.input.listen((press) => pressOnLayers(app, press));
  window.addEventListener('focus', restoreFocus);
  mount(app, 'shell', <Shell pages={pages} />);
}
