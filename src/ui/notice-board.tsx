import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../app/feedback/notices';
import { useApp } from './app-context';
import { useCommonWords } from './words';

const GLANCE_MS = 2500;
const READING_MS = 10_000;

function NoticeLine({ notice }: { readonly notice: Notice }): VNode {
  const { notices } = useApp();
  const t = useCommonWords();
  const isGoodNews =
    notice.code === 'said' ? !notice.isWarning : notice.code === 'pad-connected' || notice.code === 'bindings-reset';
  useEffect(() => {
    const timer = setTimeout(() => notices.dismiss(notice), isGoodNews ? GLANCE_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [notices, notice, isGoodNews]);
  return (
    <p class={isGoodNews ? 'notice' : 'notice warning'}>
      {notice.code === 'said'
        ? notice.text
        : notice.code === 'wrong-address'
          ? t(notice.code, { values: notice.wrong.join(', ') })
          : t(notice.code)}
    </p>
  );
}

/** Notices go by themselves and let every click through, so they never stand in the way of play. */
export function NoticeBoard(): VNode {
  return (
    <div class="notices" role="status">
      {useApp().notices.showing.value.map((notice) => (
        <NoticeLine key={notice} notice={notice} />
      ))}
    </div>
  );
}
