// The pauses that the player cannot end.
import type { VNode } from 'preact';
import { Dialog } from './dialog';
import { Picture } from './picture';
import { useCommonWords } from './words';

const ignore = (): void => undefined;

export function HostPause(): VNode {
  const t = useCommonWords();
  return (
    <Dialog rank="hold" class="held" crest={<Picture name="ui/pause" />} title={t('paused')} on={{ pause: ignore }}>
      <p>{t('pausedByPage')}</p>
    </Dialog>
  );
}

export function AdBreak(): VNode {
  return <Dialog rank="ad" class="held ad-break" title={useCommonWords()('adBreak')} />;
}
