import type { VNode } from 'preact';
import type { Stake } from '../app/round/unfinished';
import { Question } from './question';
import { useCommonWords } from './words';

interface GiveUpProps {
  readonly stake: Stake;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

export function GiveUpQuestion({ stake: { kind, score = 0 }, onYes, onNo }: GiveUpProps): VNode {
  const t = useCommonWords();
  return (
    <Question title={t('giveUpQuestion')} lastingYes={t('giveUp')} onYes={onYes} onNo={onNo}>
      {kind === 'loss' || kind === 'score' ? t(`stake ${kind}`, { score }) : t('roundLost')}
    </Question>
  );
}
