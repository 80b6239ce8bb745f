import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Route } from '../../app/navigation/navigation';
import type { ReplayFault } from '../../domain/core/replay';
import type { Work } from '../../domain/core/work';
import { BusyDialog } from '../../ui/load-status';
import { Refusal } from '../../ui/refusal';
import { useWork } from '../../ui/use-work';
import type { OpenedReplay } from './mode-view';
import { useReplayWords } from './replay-words';

interface RefusalProps {
  readonly fault: ReplayFault;
  readonly onClose: () => void;
}

export function ReplayRefusal({ fault, onClose }: RefusalProps): VNode {
  const t = useReplayWords();
  return (
    <Refusal title={t('cannotPlay')} onClose={onClose}>
      <p>{t(fault)}</p>
    </Refusal>
  );
}

interface CheckProps {
  open(): Work<OpenedReplay>;
  onPassed(route: () => Route): void;
  readonly onClose: () => void;
}

/** Plays a replay through while the page stays usable, and says why if it does not hold. */
export function ReplayCheck({ open, onPassed, onClose }: CheckProps): VNode {
  const t = useReplayWords();
  const opened = useWork(open);
  useLayoutEffect(() => void (opened && 'route' in opened && onPassed(opened.route)), [opened]);
  if (opened && 'fault' in opened) return <ReplayRefusal fault={opened.fault} onClose={onClose} />;
  return <BusyDialog title={t.plain('checking')} onCancel={onClose} />;
}
