import './styles/base.css';
import './styles/controls.css';
import './styles/dialog.css';
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import type { App } from '../app/app';
import { useApp } from './app-context';
import { AdBreak, HostPause } from './holds';
import { pressOnLayers, restoreFocus } from './layers';
import { mount } from './mount';
import { NoticeBoard } from './notice-board';
import { QuitQuestion } from './quit-question';

function Shell(): VNode {
  const { pauses } = useApp();
  return (
    <>
      {pauses.has('host') && <HostPause />}
      {pauses.has('quit-question') && <QuitQuestion />}
      {pauses.has('ad') && <AdBreak />}
      <NoticeBoard />
    </>
  );
}

/** Sets up what outlasts the scenes: the quit question, the notices, and the attributes of `<html>`. */
export function mountShell(app: App): void {
  const page = document.documentElement;
  app.input.listen((press) => pressOnLayers(app, press));
  window.addEventListener('focus', restoreFocus);
  mount(app, 'shell', <Shell />);
  effect(() => {
    page.lang = app.language.value;
    page.style.setProperty('--accent', `var(--${app.choice.value.game})`);
    page.dataset.device = app.input.device.value;
    if (app.status.value) page.dataset.status = app.status.value;
    else delete page.dataset.status;
  });
}
