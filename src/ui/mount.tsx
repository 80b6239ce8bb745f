import { type ComponentChildren, createPortal, render, type VNode } from 'preact';
import type { App } from '../app/app';
import { AppContext } from './app-context';

export function elementById(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no element #${id}`);
  return element;
}

/** Shows HTML in one of the page's containers, and returns the way to remove it. */
export function mount(app: App, containerId: 'screen' | 'shell', content: ComponentChildren): () => void {
  const container = elementById(containerId);
  render(<AppContext.Provider value={app}>{content}</AppContext.Provider>, container);
  return () => render(null, container);
}

/** For a dialog that is opened from inside a screen or another dialog, which it makes inert. */
export function overScreen(dialog: VNode): VNode {
  return createPortal(dialog, elementById('screen'));
}
