import type { ComponentChildren, VNode } from 'preact';
import type { Stake } from '../app/round/unfinished';
import { Question } from './question';
import { useCommonWords } from './words';

interface GiveUpProps {
  /** Which round it is, where it is not the one on the screen. */
  readonly name?: ComponentChildren;
  readonly stake: Stake;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

export function GiveUpQuestion({ name, stake: { kind, score = 0 }, onYes, onNo }: GiveUpProps): VNode {
  const t = useCommonWords();
  return (
    <Question title={t('giveUpQuestion')} lastingYes={t('giveUp')} onYes={onYes} onNo={onNo}>
      {name && (
        <>
          <b>{name}</b>
          <br />
        </>
      )}
      {kind === 'loss' || kind === 'score' ? t(`stake ${kind}`, { score }) : t('roundLost')}
    </Question>
  );
}
