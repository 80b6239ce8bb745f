import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { useDuelWords } from './words';

interface LogBoxProps {
  /** One for each exchange that has been shown. */
  readonly entries: readonly ComponentChildren[];
  readonly class?: string;
}

export const LogIsOpen = createContext(false);

/** As a log, it is also what a screen reader announces, so it is there even while it is folded away. */
export function LogBox({ entries, class: className = '' }: LogBoxProps): VNode {
  const t = useDuelWords();
  const isOpen = useContext(LogIsOpen);
  const region = useRef<HTMLDivElement>(null);
  const followsTheEnd = useRef(true);
  useLayoutEffect(() => {
    if (followsTheEnd.current) region.current?.scrollTo(0, region.current.scrollHeight);
  }, [entries.length, isOpen]);
  // A player who has scrolled back is left to read in peace.
  const onScroll = (): void => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = region.current ?? {};
    followsTheEnd.current = scrollTop + clientHeight > scrollHeight - 8;
  };
  return (
    <div
      ref={region}
      class={isOpen ? `duel-log ${className}` : 'unseen'}
      role="log"
      aria-label={t.plain('log')}
      // Keys and pads need the focus here in order to scroll.
      tabIndex={isOpen ? 0 : undefined}
      data-scrolls={isOpen || undefined}
      onScroll={onScroll}
    >
      {entries.length === 0 && <i>{t('emptyLog')}</i>}
      {entries.map((entry, index) => (
        <p key={index}>{entry}</p>
      ))}
    </div>
  );
}
