import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useDuelWords } from './words';

interface LogBoxProps {
  /** One for each exchange that has been shown. */
  readonly entries: readonly ComponentChildren[];
  readonly class?: string;
}

/** As a log, it is also what a screen reader announces. */
export function LogBox({ entries, class: className = '' }: LogBoxProps): VNode {
  const t = useDuelWords();
  const region = useRef<HTMLDivElement>(null);
  const followsTheEnd = useRef(true);
  useLayoutEffect(() => {
    if (followsTheEnd.current) region.current?.scrollTo(0, region.current.scrollHeight);
  }, [entries.length]);
  // A player who has scrolled back is left to read in peace.
  const onScroll = (): void => {
    const { scrollTop = 0, clientHeight = 0, scrollHeight = 0 } = region.current ?? {};
    followsTheEnd.current = scrollTop + clientHeight > scrollHeight - 8;
  };
  return (
    <div
      ref={region}
      class={`duel-log ${className}`}
      role="log"
      aria-label={t.plain('log')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: keys and pads need the focus here in order to scroll
      tabIndex={0}
      data-scrolls
      onScroll={onScroll}
    >
      {entries.length === 0 && <i>{t('emptyLog')}</i>}
      {entries.map((entry, index) => (
        <p key={index}>{entry}</p>
      ))}
    </div>
  );
}
