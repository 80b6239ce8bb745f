import { CloseButton } from './close-button';
import './styles/page.css';
import type { ComponentChildren, VNode } from 'preact';
import { OptionRow } from './rows';
import { useLayer } from './use-layer';

interface PageProps<Tab> {
  readonly title: string;
  readonly tabs: readonly Tab[];
  readonly tab: Tab;
  readonly onTab: (tab: Tab) => void;
  readonly tabTitle: (tab: Tab) => ComponentChildren;
  /** Text with no controls in it takes the focus as a whole, so that keys and pads can scroll it. */
  readonly isText?: boolean;
  /** A second row of tabs, below the first. */
  readonly subTabs?: ComponentChildren;
  /** A button beside the one that closes. */
  readonly tool?: ComponentChildren;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A large dialog with tabs, whose content scrolls. */
export function Page<Tab>({
  title,
  tabs,
  tab,
  onTab,
  tabTitle,
  isText,
  subTabs,
  tool,
  onClose,
  children,
}: PageProps<Tab>): VNode {
  const turn = (by: number) => () => onTab(tabs[tabs.indexOf(tab) + by] ?? tab);
  const layer = useLayer('dialog', { back: onClose, pause: onClose, step: turn(1), 'step-back': turn(-1) });
  return (
    <div ref={layer} class="veil page" role="dialog" aria-modal aria-label={title}>
      <div class="dialog">
        <h2>{title}</h2>
        <div class="page-tools">
          {tool}
          <CloseButton onPress={onClose} />
        </div>
        <OptionRow
          class="options tabs"
          isFirst
          isMain={isText}
          label={title}
          options={tabs}
          value={tab}
          onChange={onTab}
        >
          {tabTitle}
        </OptionRow>
        {subTabs}
        <section
          key={tabs.indexOf(tab)}
          class="page-body"
          data-scrolls
          tabIndex={isText ? 0 : undefined}
          aria-label={title}
        >
          {children}
        </section>
      </div>
    </div>
  );
}
